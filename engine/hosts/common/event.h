// https://dom.spec.whatwg.org/#interface-event. One class serves all the interfaces that derive from Event.
#pragma once

#include "hosts/common/web_idl.h"

namespace loopscope {

class EventTarget;

extern const Builtin kEvent;
extern const Builtin kCustomEvent;
extern const Builtin kMessageEvent;

class Event final : public Extends<Event, HostObject> {
 public:
  enum class Phase : uint8_t { None, Capturing, AtTarget, Bubbling };
  using Traits = uint8_t;
  static constexpr Traits kBubbles = 1, kCancelable = 2, kComposed = 4;

  // A trusted event.
  static Event* make(Vm& vm, std::string_view type, Traits traits = 0, const Builtin& interface = kEvent,
                     std::initializer_list<NamedValue> fields = {});
  Event(Vm& vm, Shape* shape, PropertyKey type, Traits traits);

  bool has_type_name(std::string_view name) const { return type.is_string() && type.as_string()->equals(name); }

  void cancel() { is_canceled = is_canceled || ((traits & kCancelable) != 0 && !is_in_passive_listener); }

  // The values that a derived interface adds. Undefined if it was not given.
  Value field(Vm& vm, std::string_view key) const { return fields_->peek(vm, vm.key(key)); }
  void set_field(Vm& vm, std::string_view key, Value value) { fields_->define(vm, vm.key(key), value); }

  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

  const PropertyKey type;
  const Traits traits;
  const Time time;
  EventTarget* target = nullptr;
  EventTarget* current_target = nullptr;
  ValueList* path = nullptr;  // From the target up. Null unless it is being dispatched.
  Phase phase = Phase::None;
  bool is_trusted = false;
  bool is_canceled = false;
  bool stops_propagation = false;
  bool stops_immediately = false;
  bool is_in_passive_listener = false;

 private:
  Object* fields_;
};

// How a field converts what the constructor is given, and what it is if left out.
enum class FieldType : uint8_t {
  Any,       // null
  Optional,  // undefined
  Flag,
  Number,
  Text,
  List,
  Position,  // A number that only layout could give a real event.
};

Result<Value> get_event_field(Vm& vm, Arguments args);
constexpr Member event_field(const char* key, FieldType type) { return accessor(key, get_event_field).with(type); }

// Reads the `event_field` rows of the interface and of those that it derives from.
Result<Value> construct_event(Vm& vm, Arguments args, const Builtin& interface);

template <const Builtin& kInterface>
Result<Value> event_constructor(Vm& vm, Arguments args) {
  return construct_event(vm, args, kInterface);
}

}  // namespace loopscope
