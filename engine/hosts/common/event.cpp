#include "hosts/common/event.h"

#include <cmath>

#include "hosts/common/node_error.h"
#include "hosts/common/performance.h"
#include "hosts/common/shared_surface.h"

namespace loopscope {
namespace {

enum class Attribute : uint8_t {
  Type,
  Target,
  CurrentTarget,
  Phase,
  Bubbles,
  Cancelable,
  Composed,
  DefaultPrevented,
  ReturnValue,
  CancelBubble,
  TimeStamp,
  IsTrusted
};

Result<Value> get_attribute(Vm& vm, Arguments args) {
  const Event* event = TRY(receiver<Event>(vm, args));
  switch (static_cast<Attribute>(args.variant())) {
    case Attribute::Type: return event->type.to_value(vm);
    case Attribute::Target: return Value::object_or_null(event->target);
    case Attribute::CurrentTarget: return Value::object_or_null(event->current_target);
    case Attribute::Phase: return Value::integer(static_cast<int32_t>(event->phase));
    case Attribute::Bubbles: return Value::boolean((event->traits & Event::kBubbles) != 0);
    case Attribute::Cancelable: return Value::boolean((event->traits & Event::kCancelable) != 0);
    case Attribute::Composed: return Value::boolean((event->traits & Event::kComposed) != 0);
    case Attribute::DefaultPrevented: return Value::boolean(event->is_canceled);
    case Attribute::ReturnValue: return Value::boolean(!event->is_canceled);
    case Attribute::CancelBubble: return Value::boolean(event->stops_propagation);
    case Attribute::TimeStamp: return timestamp_of(vm, event->time);
    case Attribute::IsTrusted: break;
  }
  return Value::boolean(event->is_trusted);
}

Result<Value> prevent_default(Vm& vm, Arguments args) {
  TRY(receiver<Event>(vm, args))->cancel();
  return Value::undefined();
}

Result<Value> stop_propagation(Vm& vm, Arguments args) {
  Event* event = TRY(receiver<Event>(vm, args));
  event->stops_propagation = true;
  if (args.variant() != 0) event->stops_immediately = true;
  return Value::undefined();
}

Result<Value> set_legacy_flag(Vm& vm, Arguments args) {
  Event* event = TRY(receiver<Event>(vm, args));
  const bool is_cancel_bubble = static_cast<Attribute>(args.variant()) == Attribute::CancelBubble;
  if (is_cancel_bubble && to_boolean(args[0])) event->stops_propagation = true;
  if (!is_cancel_bubble && !to_boolean(args[0])) event->cancel();
  return Value::undefined();
}

Result<Value> composed_path(Vm& vm, Arguments args) {
  const ValueList* path = TRY(receiver<Event>(vm, args))->path;
  return path != nullptr ? Array::make(vm, path->items()) : Array::make(vm);
}

Result<Value> convert_field(Vm& vm, FieldType type, Value value) {
  switch (type) {
    case FieldType::Flag: return Value::boolean(to_boolean(value));
    case FieldType::Number: return Value::number(TRY(to_number(vm, value)));
    case FieldType::Position: return Value::number(std::floor(TRY(to_number(vm, value))));
    case FieldType::Text: return to_string(vm, value);
    default: return value;
  }
}

constexpr Member attribute(const char* key, Attribute which, Native setter = nullptr) {
  return accessor(key, get_attribute, setter).with(which);
}

// Chromium puts it on each event, where no program can replace it.
constexpr Member kIsTrusted[] = {attribute("isTrusted", Attribute::IsTrusted).with_attributes(kEnumerable)};

constexpr Member kEventMembers[] = {
    attribute("type", Attribute::Type),
    attribute("target", Attribute::Target),
    attribute("srcElement", Attribute::Target),
    attribute("currentTarget", Attribute::CurrentTarget),
    attribute("eventPhase", Attribute::Phase),
    attribute("bubbles", Attribute::Bubbles),
    attribute("cancelable", Attribute::Cancelable),
    attribute("composed", Attribute::Composed),
    attribute("defaultPrevented", Attribute::DefaultPrevented),
    attribute("returnValue", Attribute::ReturnValue, set_legacy_flag),
    attribute("cancelBubble", Attribute::CancelBubble, set_legacy_flag),
    attribute("timeStamp", Attribute::TimeStamp),
    method("composedPath", composed_path, 0),
    method("preventDefault", prevent_default, 0),
    method("stopPropagation", stop_propagation, 0),
    method("stopImmediatePropagation", stop_propagation, 0).with(true),
};
constexpr Member kCustomEventMembers[] = {event_field("detail", FieldType::Any)};
constexpr Member kMessageEventMembers[] = {
    event_field("data", FieldType::Any),   event_field("origin", FieldType::Text),
    event_field("source", FieldType::Any), event_field("lastEventId", FieldType::Text),
    event_field("ports", FieldType::List),
};

}  // namespace

constinit const Builtin kEvent =
    with_node_members<kIsTrusted>(web_interface<surface::kEvent, kEventMembers>(nullptr, event_constructor<kEvent>));
constinit const Builtin kCustomEvent =
    web_interface<surface::kCustomEvent, kCustomEventMembers>(&kEvent, event_constructor<kCustomEvent>);
constinit const Builtin kMessageEvent =
    web_interface<surface::kMessageEvent, kMessageEventMembers>(&kEvent, event_constructor<kMessageEvent>);

Event* Event::make(Vm& vm, std::string_view type, Traits traits, const Builtin& interface,
                   std::initializer_list<NamedValue> fields) {
  auto* event = vm.make<Event>(vm, vm.shape_of(interface), vm.key(type), traits);
  event->is_trusted = true;
  for (const NamedValue& field : fields) event->set_field(vm, field.name, field.value);
  return event;
}

Event::Event(Vm& vm, Shape* shape, PropertyKey type, Traits traits)
    : Extends(shape), type(type), traits(traits), time(vm.now()), fields_(Object::make(vm, nullptr)) {
  if (!is_node(vm)) install(vm, this, kIsTrusted);
}

Result<Value> Event::printed_form(Vm& vm) {
  if (is_node(vm)) return printed_fields(vm, this, {"type", "defaultPrevented", "cancelable", "timeStamp"});
  return printed_fields(vm, this, {"isTrusted", "type", "target", "currentTarget", "eventPhase"});
}

void Event::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(type.raw());
  marker.mark(target);
  marker.mark(current_target);
  marker.mark(path);
  marker.mark(fields_);
}

Result<Value> get_event_field(Vm& vm, Arguments args) {
  Event* event = TRY(receiver<Event>(vm, args));
  const std::string_view key = member_name(args);
  const Value value = event->field(vm, key);
  if (!value.is_undefined()) return value;
  switch (static_cast<FieldType>(args.variant())) {
    case FieldType::Any: return Value::null();
    case FieldType::Optional: return value;
    case FieldType::Flag: return Value::boolean(false);
    case FieldType::Text: return vm.string("");
    case FieldType::List: event->set_field(vm, key, Array::make(vm)); return event->field(vm, key);
    case FieldType::Position:
      if (event->is_trusted) return vm.refuse(format_text("Layout (event.{})", key));
      break;
    case FieldType::Number: break;
  }
  return Value::integer(0);
}

Result<Value> construct_event(Vm& vm, Arguments args, const Builtin& interface) {
  Shape* shape = TRY(begin_construction(vm, args, interface));
  const PropertyKey type = vm.key(TRY(to_string(vm, args[0])));
  const Value options = args[1];
  if (!options.is_object() && !options.is_nullish()) {
    if (is_node(vm)) return throw_invalid_argument(vm, "options", "of type object", options);
    return throw_web_error(vm, "TypeError", format_text("The provided value is not of type '{}Init'.", interface.name));
  }
  Event::Traits traits = 0;
  if (TRY(read_flag(vm, options, "bubbles"))) traits |= Event::kBubbles;
  if (TRY(read_flag(vm, options, "cancelable"))) traits |= Event::kCancelable;
  if (TRY(read_flag(vm, options, "composed"))) traits |= Event::kComposed;
  auto* event = vm.make<Event>(vm, shape, type, traits);
  for (const Builtin* level = &interface; level != &kEvent && options.is_object(); level = level->parent) {
    for (const Member& member : level->prototype) {
      if (member.kind != Member::Kind::Accessor || member.native != get_event_field) continue;
      const Value given = TRY(get_option(vm, options, member.key));
      if (given.is_undefined()) continue;
      event->set_field(vm, member.key, TRY(convert_field(vm, static_cast<FieldType>(member.variant), given)));
    }
  }
  return event;
}

}  // namespace loopscope
