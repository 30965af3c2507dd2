#include "hosts/browser/user_input.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/selector.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr Time kInputSpacing = 400 * kMillisecond;
constexpr Time kKeySpacing = 100 * kMillisecond;
constexpr double kLatestTime = 1e12;

std::vector<std::string> keys_of(const Input& input) {
  if (input.type == "key") return {input.key == "Space" ? " " : input.key};
  std::vector<std::string> keys;
  const std::u16string text = to_utf16(input.text);
  for (size_t index = 0; index < text.size();) {
    append_code_point(keys.emplace_back(), next_code_point(text, index));
    if (keys.back() == "\n") keys.back() = "Enter";
  }
  return keys;
}

Result<Value> alert(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(Agent::of(vm).print(OutputKind::Log, args.size() == 0 ? "" : TRY(to_utf8(vm, args[0]))));
  return Value::undefined();
}

// For `prompt` and `confirm`.
Result<Value> ask(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  const std::string question = args[0].is_undefined() ? "" : TRY(to_utf8(vm, args[0]));
  const std::string_view dialog = member_name(args);
  const Input* answer = BrowserAgent::of(vm).input.take_answer(dialog);
  if (answer == nullptr) {
    TRY(Agent::of(vm).print(OutputKind::Note,
                            format_text("{}(\"{}\") has no answer here, so it is canceled.", dialog, question)));
  }
  if (dialog == "confirm") return Value::boolean(answer != nullptr && answer->text != "false");
  return answer != nullptr ? vm.string(answer->text) : Value::null();
}

constexpr Member kFunctions[] = {method("alert", alert, 0), method("confirm", ask, 0), method("prompt", ask, 0)};

}  // namespace

constinit const Members kDialogFunctions = kFunctions;

UserInput::UserInput(Vm& vm, std::span<const Input> inputs) : vm(vm) {
  const auto add = [&](Action action) {
    actions_.insert(std::ranges::upper_bound(actions_, action.time, {}, &Action::time), std::move(action));
  };
  Time time = 0;
  for (const Input& input : inputs) {
    if (input.type == "prompt" || input.type == "confirm") {
      answers_.push_back(&input);
      continue;
    }
    time =
        input.time ? static_cast<Time>(std::clamp(*input.time, 0.0, kLatestTime) * kMillisecond) : time + kInputSpacing;
    if (input.type == "click") {
      add({time, Action::Kind::Click, &input});
      continue;
    }
    for (const std::string& key : keys_of(input)) {
      add({time, Action::Kind::KeyDown, &input, key});
      add({time + (kKeySpacing / 2), Action::Kind::KeyUp, &input, key});
      time += kKeySpacing;
    }
  }
}

const Input* UserInput::take_answer(std::string_view dialog) {
  const auto found = std::ranges::find_if(answers_, [&](const Input* answer) { return answer->type == dialog; });
  if (found == answers_.end()) return nullptr;
  const Input* answer = *found;
  answers_.erase(found);
  return answer;
}

Result<Element*> UserInput::find_target(const Action& action) {
  Result<SelectorList> selector = parse_selector(vm, action.input->target.empty() ? "body" : action.input->target);
  if (selector.threw()) TRY(vm.catch_exception());
  const ValueList* found =
      selector.threw() ? nullptr : TRY(select_elements(vm, selector.value(), Page::of(vm).document(), 1));
  return found != nullptr && !found->empty() ? found->at(0).as<Element>() : nullptr;
}

Result<void> UserInput::queue_due_actions() {
  for (; next_ < actions_.size() && actions_[next_].time <= vm.now(); ++next_) {
    const Action& action = actions_[next_];
    if (action.kind == Action::Kind::KeyUp && !is_release_noticed(vm, action.key)) continue;
    const Element* target = action.kind == Action::Kind::Click ? TRY(find_target(action)) : nullptr;
    const std::string purpose =
        action.kind == Action::Kind::Click
            ? "handle a click on " + (target != nullptr ? target->caption_name() : action.input->target)
            : format_text("handle the {} of the key \"{}\"", action.kind == Action::Kind::KeyUp ? "release" : "press",
                          action.key);
    Task* task = Task::make(vm, "the user", purpose, perform, Value::number(next_));
    BrowserAgent::of(vm).queue_task(Queue::Input, task);
    if (vm.is_recording) vm.recorder.job_was_due(task, action.time);
  }
  return {};
}

Result<void> UserInput::perform(Vm& vm, Task& task) {
  BrowserAgent& agent = BrowserAgent::of(vm);
  const Action& action = agent.input.actions_[task.subject.as_int32()];
  if (const Time delay = vm.now() - action.time; vm.is_recording && delay >= kMillisecond) {
    vm.recorder.event(format_text("This input had to wait {} ms because the thread was busy.", delay / kMillisecond));
  }
  if (action.kind == Action::Kind::KeyUp) return release_key(vm, action.key);
  Element* target = TRY(agent.input.find_target(action));
  if (target == nullptr) {
    return agent.print(OutputKind::Note,
                       format_text("No element matches \"{}\", so that input is left out.", action.input->target));
  }
  if (action.kind == Action::Kind::Click) {
    TRY(click_with_mouse(vm, target));
  } else {
    // The keys of one text follow the focus, wherever the page moves it.
    const bool is_first = &action == &*std::ranges::find(agent.input.actions_, action.input, &Action::input);
    if (is_first && is_focusable(target)) TRY(move_focus(vm, target));
    TRY(press_key(vm, action.key));
  }
  agent.rendering.note_input();
  return {};
}

}  // namespace loopscope
