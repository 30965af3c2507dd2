// The global object of a page: https://html.spec.whatwg.org/#the-window-object
#pragma once

#include "hosts/common/event_target.h"

namespace loopscope {

// What a page's global object has in common with a worker's.
class GlobalScope : public Extends<GlobalScope, EventTarget> {
 public:
  using Extends::Extends;
};

class Window final : public Extends<Window, GlobalScope> {
 public:
  Window(Vm& vm, Shape* shape);

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override;
  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(Vm& vm, PropertyKey key) override;
  Result<KeyList*> own_keys(Vm& vm) override;
  Result<Value> printed_form(Vm& vm) override { return vm.string("Window {…}"); }
  void trace(Marker& marker) override;

  // For a window that goes on in a new realm. It leaves all its properties to a copy, which the old realm's code keeps.
  void move_out(Vm& vm);
  // For the window of an iframe that has been removed.
  void detach(Vm& vm);

  std::array<String*, 2> texts{};  // `name` and `status`.

 private:
  std::string caption_name() const override { return "window"; }
  Result<Value> compile_handler(Vm& vm, PropertyKey type, String* text) override;
  void prepare_for(Vm& vm, PropertyKey key);
  void add_remaining_names(Vm& vm);

  bool has_all_names_ = false;
};

inline GlobalScope* global_scope_of(Vm& vm) { return static_cast<GlobalScope*>(vm.global()); }
// Only in a page.
inline Window* window_of(Vm& vm) { return static_cast<Window*>(vm.global()); }

// For a global function: `this` is the window or nothing, and the required arguments are there.
inline Result<void> require_window(Vm& vm, Arguments args) {
  if (TRY(receiver<GlobalScope>(vm, args)) == vm.global()) return {};
  return vm.refuse(format_text("Calling one window's `{}` on another", member_name(args)));
}

// Adds what pages and workers both have.
void install_common_globals(Vm& vm);
// Makes the global object, with every name that Chromium's has. An iframe's next page passes the window that it has.
void install_window(Vm& vm, Window* window = nullptr);

}  // namespace loopscope
