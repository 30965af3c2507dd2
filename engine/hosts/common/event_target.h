// https://dom.spec.whatwg.org/#interface-eventtarget, with the `on…` handlers of HTML.
#pragma once

#include <string>

#include "hosts/common/event.h"

namespace loopscope {

class AbortSignal;

extern const Builtin kEventTarget;

class Listener final : public Extends<Listener, Cell> {
 public:
  enum class Form : uint8_t {
    Listener,
    Handler,  // Of an `on…` property. Its callback is a string until the attribute that it came from is compiled.
    Emitter,  // Of a port's `on` in Node, which is given the data of a message in place of the event.
  };

  Listener(PropertyKey type, Value callback, Form form) : type(type), callback(callback), form(form) {}
  bool is_active() const;
  void trace(Marker& marker) override;

  const PropertyKey type;
  Value callback;
  const Form form;
  AbortSignal* signal = nullptr;
  Mark added_at;
  Listener* twin = nullptr;  // In its target's index: the one before it that has the same callback.
  bool captures = false;
  bool is_once = false;
  bool is_passive = false;
  bool is_removed = false;
};

class EventTarget : public Extends<EventTarget, HostObject> {
 public:
  using Extends::Extends;

  // It does nothing if the same callback is there already.
  void add_listener(Vm& vm, Listener* listener);
  void remove_listener(Vm& vm, PropertyKey type, Value callback, bool captures);
  void remove_all_listeners();
  // The first that is active, or null.
  Listener* first_listener(std::string_view type) const;
  bool listens_for(std::string_view type) const { return first_listener(type) != nullptr; }
  // For the card of a task that will dispatch such an event here. Undefined if there is none.
  Value first_callback(std::string_view type) const;

  // Null removes the handler. A replacement keeps its place among the listeners.
  void set_handler(Vm& vm, PropertyKey type, Value callback);
  Result<Value> handler(Vm& vm, PropertyKey type);

  // https://dom.spec.whatwg.org/#concept-event-dispatch. Gives false if the event was canceled.
  virtual Result<bool> dispatch(Vm& vm, Event* event);
  // Dispatches a trusted Event.
  Result<bool> fire(Vm& vm, std::string_view type, Event::Traits traits = 0) {
    return dispatch(vm, Event::make(vm, type, traits));
  }

  // Whose `on…` handler a property of this object stands for.
  virtual EventTarget* handler_owner(Vm& /*vm*/, std::string_view /*type*/) { return this; }
  void trace(Marker& marker) override;

 protected:
  // The next target on the event's path, or null.
  virtual EventTarget* parent_target(Vm& /*vm*/, const Event& /*event*/) { return nullptr; }
  // How a caption calls it, if events travel through it.
  virtual std::string caption_name() const { return {}; }
  virtual void listeners_changed(Vm& /*vm*/, const Listener& /*listener*/) {}
  // The function for the text of an `on…` attribute, or null if that has a syntax error.
  virtual Result<Value> compile_handler(Vm& /*vm*/, PropertyKey /*type*/, String* /*text*/) { return Value::null(); }

 private:
  std::span<const Value> listeners() const { return listeners_ != nullptr ? listeners_->items() : std::span<Value>(); }

  // An active one that is no handler, or null.
  Listener* find_listener(Vm& vm, PropertyKey type, Value callback, bool captures);
  Listener* find_handler(PropertyKey type) const;
  void append(Vm& vm, Listener* listener);
  void remove(Vm& vm, Listener* listener);
  Result<Value> callback_of(Vm& vm, Listener* listener);
  Result<void> invoke_listeners(Vm& vm, Event* event, bool is_capturing);
  Result<void> invoke_listener(Vm& vm, Listener* listener, Event* event);
  Result<void> invoke_handler(Vm& vm, Value callback, Event* event);

  ValueList* listeners_ = nullptr;  // Up to half of them may have been removed.
  uint32_t removed_count_ = 0;
  Cell* index_ = nullptr;  // Only once there are many.
};

Result<Value> get_event_handler(Vm& vm, Arguments args);
Result<Value> set_event_handler(Vm& vm, Arguments args);
constexpr Member event_handler(const char* key) { return accessor(key, get_event_handler, set_event_handler); }

}  // namespace loopscope
