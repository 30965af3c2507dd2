// The run's `inputs`: what the user does, when, and how the browser hands that to the page.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hosts/browser/dom/node.h"
#include "hosts/common/task.h"
#include "loop/options.h"

namespace loopscope {

// An input is in no list before it happens, so adding one changes nothing that came before.
class UserInput {
 public:
  UserInput(Vm& vm, std::span<const Input> inputs);

  std::optional<Time> due_time() const {
    return next_ < actions_.size() ? std::optional(actions_[next_].time) : std::nullopt;
  }
  Result<void> queue_due_actions();
  bool has_acted() const { return next_ > 0; }
  // The next answer to "prompt" or to "confirm". Null if there is none.
  const Input* take_answer(std::string_view dialog);

 private:
  struct Action {
    enum class Kind : uint8_t { Click, KeyDown, KeyUp };
    Time time = 0;
    Kind kind{};
    const Input* input = nullptr;
    std::string key;
  };

  static Result<void> perform(Vm& vm, Task& task);
  // Null if the selector is invalid or matches nothing.
  Result<Element*> find_target(const Action& action);

  Vm& vm;
  std::vector<Action> actions_;  // In order of time.
  size_t next_ = 0;
  std::vector<const Input*> answers_;
};

// https://w3c.github.io/uievents/#events-mouseevent-event-order
Result<void> click_with_mouse(Vm& vm, Element* target);
// https://w3c.github.io/uievents/#events-keyboard-event-order. A key is a character, or a name such as "Enter".
Result<void> press_key(Vm& vm, const std::string& key);
Result<void> release_key(Vm& vm, const std::string& key);
// Whether releasing it has any effect.
bool is_release_noticed(Vm& vm, const std::string& key);

extern const Members kDialogFunctions;

}  // namespace loopscope
