#include "hosts/node/event_emitter.h"

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

// `_events` maps each type to its one listener, or to an array of several.
class ListenerTable {
 public:
  ListenerTable(Vm& vm, Value emitter, Value events) : vm(vm), emitter_(emitter), events_(events) {}

  static Result<ListenerTable> of(Vm& vm, Value emitter) {
    return ListenerTable(vm, emitter, TRY(get_named(vm, emitter, "_events")));
  }
  static Result<void> reset(Vm& vm, Value emitter) {
    TRY(set_named(vm, emitter, "_events", Object::make(vm, nullptr)));
    return set_named(vm, emitter, "_eventsCount", Value::integer(0));
  }

  bool exists() const { return events_.is_object(); }
  Value entry(PropertyKey type) const { return exists() ? events_.as_object()->peek(vm, type) : Value::undefined(); }
  bool has(std::string_view type) const { return !entry(vm.key(type)).is_undefined(); }
  Result<KeyList*> types() const { return exists() ? events_.as_object()->own_keys(vm) : vm.make<KeyList>(); }

  // A copy.
  Result<ValueList*> listeners(PropertyKey type) const {
    const Value found = entry(type);
    if (found.is_object() && !is_callable(found)) return list_from_array_like(vm, found);
    auto* list = vm.make<ValueList>();
    if (is_callable(found)) list->push(vm.heap, found);
    return list;
  }

  Result<void> store(PropertyKey type, std::span<const Value> listeners) const {
    const int change = static_cast<int>(!listeners.empty()) - static_cast<int>(!entry(type).is_undefined());
    if (listeners.empty()) {
      TRY(delete_property(vm, events_.as_object(), type));
    } else if (listeners.size() == 1) {
      TRY(set(vm, events_, type, listeners[0]));
    } else {
      Array* array = Array::make(vm, listeners);
      array->define(vm, private_symbol(vm, "events.emitting"), Value::integer(0));
      if (has_warned(type)) define_named(vm, array, {{"warned", Value::boolean(true)}});
      TRY(set(vm, events_, type, array));
    }
    const double count = TRY(to_number(vm, TRY(get_named(vm, emitter_, "_eventsCount"))));
    return set_named(vm, emitter_, "_eventsCount", Value::number(count + change));
  }

  bool has_warned(PropertyKey type) const {
    return entry(type).is_object() && entry(type).as_object()->peek(vm, vm.key("warned")).is_true();
  }

 private:
  Vm& vm;  // TRY needs this name.
  Value emitter_;
  Value events_;
};

// The listener that a `once` wrapper stands for.
Value unwrapped(Vm& vm, Value listener, PropertyKey listener_key) {
  const Value inner = listener.is_object() ? listener.as_object()->peek(vm, listener_key) : Value::undefined();
  return is_callable(inner) ? inner : listener;
}

Value unwrapped(Vm& vm, Value listener) { return unwrapped(vm, listener, vm.key("listener")); }

Result<Value> max_listeners_of(Vm& vm, Value emitter) {
  const Value own = TRY(get_named(vm, emitter, "_maxListeners"));
  return own.is_undefined() ? get_named(vm, vm.constructor_of(kEventEmitter), "defaultMaxListeners") : own;
}

Result<void> warn_of_leak(Vm& vm, Value emitter, const ListenerTable& table, Value type, PropertyKey key) {
  auto* array = vm.heap.keep(table.entry(key).try_as<Array>());
  if (array == nullptr || table.has_warned(key)) return {};
  const double most = TRY(to_number(vm, TRY(max_listeners_of(vm, emitter))));
  if (!(most > 0 && array->length() > most)) return {};
  define_named(vm, array, {{"warned", Value::boolean(true)}});
  ErrorObject* warning = emit_warning(
      vm, "MaxListenersExceededWarning",
      format_text("Possible EventEmitter memory leak detected. {} {} listeners added to {}. MaxListeners is {}. Use "
                  "emitter.setMaxListeners() to increase limit",
                  array->length(), type, TRY(inspect(vm, emitter, {.depth = -1})), most));
  define_named(vm, warning, {{"emitter", emitter}, {"type", type}, {"count", Value::number(array->length())}});
  return {};
}

// It captures `[emitter, type, listener]`, and whether it has fired.
Result<Value> once_wrapper(Vm& vm, Arguments args) {
  if (args.captured(1).is_true()) return Value::undefined();
  const auto* parts = args.captured(0).as<Array>();
  const Value emitter = parts->elements()[0];
  TRY(invoke_named(vm, emitter, "removeListener", {parts->elements()[1], args.callee()}));
  args.captured(1) = Value::boolean(true);
  return call(vm, parts->elements()[2], emitter, args.from(0));
}

// The variant says whether it goes first.
Result<Value> emitter_once(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[1], "listener"));
  Object* wrapper = NativeFunction::make(vm, "bound onceWrapper", 0, once_wrapper,
                                         Array::make(vm, {args.this_value(), args[0], args[1]}));
  define_named(vm, wrapper, {{"listener", args[1]}});
  TRY(invoke_named(vm, args.this_value(), args.variant() != 0 ? "prependListener" : "on", {args[0], wrapper}));
  return args.this_value();
}

Result<Value> emit_captured_error(Vm& vm, Arguments args) {
  const Value emitter = args.captured(0);
  const PropertyKey capture = private_symbol(vm, "kCapture");
  TRY(set(vm, emitter, capture, Value::boolean(false)));
  TRY(emit(vm, emitter, "error", {args.captured(1)}));
  TRY(set(vm, emitter, capture, Value::boolean(true)));
  return Value::undefined();
}

Result<Value> on_listener_rejected(Vm& vm, Arguments args) {
  if (!TRY(get(vm, args.captured(0), registered_key(vm, "nodejs.rejection"))).is_undefined()) {
    return vm.refuse("An emitter's Symbol.for('nodejs.rejection') method");
  }
  queue_tick_step(vm, "emit error", emit_captured_error, args.captured(0), args[0]);
  return Value::undefined();
}

Result<void> capture_rejection(Vm& vm, Value emitter, Value result) {
  if (!result.is_object() || !to_boolean(TRY(get(vm, emitter, private_symbol(vm, "kCapture"))))) return {};
  const Value then = TRY(get(vm, result, vm.names.then));
  if (!is_callable(then)) return {};
  TRY(call(vm, then, result, {Value::undefined(), NativeFunction::make(vm, "", 1, on_listener_rejected, emitter)}));
  return {};
}

Thrown throw_unhandled_error(Vm& vm, Value error) {
  if (error.is_object() && inherits_from(vm, error.as_object(), kError)) return vm.throw_value(error);
  ErrorObject* wrapper =
      make_node_error(vm, kError, "ERR_UNHANDLED_ERROR", format_text("Unhandled error. ({})", TRY(inspect(vm, error))));
  return vm.throw_value(define_named(vm, wrapper, {{"context", error}}));
}

// An array of listeners counts the calls of `emit` that are going through it, which shows when it is printed.
class Emitting {
 public:
  Emitting(Vm& vm, Array* listeners) : vm_(vm), listeners_(vm.heap.keep(listeners)) { count(1); }
  Emitting(const Emitting&) = delete;
  Emitting& operator=(const Emitting&) = delete;
  ~Emitting() { count(-1); }

 private:
  void count(int change) const {
    if (listeners_ == nullptr) return;
    const PropertyKey key = private_symbol(vm_, "events.emitting");
    const Value before = listeners_->peek(vm_, key);
    if (before.is_int32()) listeners_->define(vm_, key, Value::number(before.as_number() + change));
  }

  Vm& vm_;
  Array* listeners_;
};

Result<bool> call_listeners(Vm& vm, Value emitter, PropertyKey type, std::span<const Value> arguments) {
  const ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  const ValueList* listeners = TRY(table.listeners(type));
  const Emitting emitting(vm, table.entry(type).try_as<Array>());
  for (const Value listener : *listeners) {
    const RootScope scope(vm.heap);
    TRY(capture_rejection(vm, emitter, TRY(call(vm, listener, emitter, arguments))));
  }
  return !listeners->empty();
}

Result<Value> emitter_emit(Vm& vm, Arguments args) {
  const PropertyKey type = TRY(to_property_key(vm, args[0]));
  const bool is_error = type == vm.key("error");
  if (is_error) TRY(call_listeners(vm, args.this_value(), private_symbol(vm, "events.errorMonitor"), args.from(1)));
  const bool was_heard = TRY(call_listeners(vm, args.this_value(), type, args.from(1)));
  if (is_error && !was_heard) return throw_unhandled_error(vm, args[1]);
  return Value::boolean(was_heard);
}

Result<ValueList*> listeners_for(Vm& vm, Arguments args) {
  const PropertyKey type = TRY(to_property_key(vm, args[0]));
  return TRY(ListenerTable::of(vm, args.this_value())).listeners(type);
}

// The variant says whether `once` wrappers are left as they are.
Result<Value> emitter_listeners(Vm& vm, Arguments args) {
  ValueList* listeners = TRY(listeners_for(vm, args));
  if (args.variant() == 0) {
    for (Value& listener : *listeners) listener = unwrapped(vm, listener);
  }
  return Array::make(vm, listeners->items());
}

Result<Value> emitter_listener_count(Vm& vm, Arguments args) {
  return Value::number(std::ranges::count_if(*TRY(listeners_for(vm, args)), [&](Value listener) {
    return args[1].is_nullish() || listener == args[1] || unwrapped(vm, listener) == args[1];
  }));
}

Result<Value> emitter_event_names(Vm& vm, Arguments args) {
  Array* names = Array::make(vm);
  for (const PropertyKey type : *TRY(TRY(ListenerTable::of(vm, args.this_value())).types())) {
    names->push(vm.heap, type.to_value(vm));
  }
  return names;
}

Result<Value> emitter_set_max_listeners(Vm& vm, Arguments args) {
  if (!(TRY(validate_number(vm, args[0], "setMaxListeners")) >= 0)) {
    return throw_out_of_range(vm, "setMaxListeners", ">= 0", args[0]);
  }
  TRY(set_named(vm, args.this_value(), "_maxListeners", args[0]));
  return args.this_value();
}

Result<Value> emitter_get_max_listeners(Vm& vm, Arguments args) { return max_listeners_of(vm, args.this_value()); }

Result<Value> emitter_constructor(Vm& vm, Arguments args) {
  const Value emitter = TRY(construct_or_adopt(vm, args, kEventEmitter));
  TRY(initialize_emitter(vm, emitter, args[0]));
  return args.new_target() != nullptr ? emitter : Value::undefined();
}

// `events.listenerCount(emitter, type)` and its kin, which call a method of the emitter.
Result<Value> call_emitter_method(Vm& vm, Arguments args) {
  constexpr const char* kMethods[] = {"listenerCount", "listeners", "getMaxListeners"};
  if (!is_callable(TRY(get_named(vm, args[0], kMethods[args.variant()])))) {
    return vm.refuse("Asking `node:events` about the listeners of an EventTarget");
  }
  return invoke_named(vm, args[0], kMethods[args.variant()], {args[1]});
}

Result<Value> events_set_max_listeners(Vm& vm, Arguments args) {
  if (args.size() <= 1) TRY(set_named(vm, vm.constructor_of(kEventEmitter), "defaultMaxListeners", args[0]));
  for (const Value target : args.from(1)) {
    if (is_callable(TRY(get_named(vm, target, "setMaxListeners"))))
      TRY(invoke_named(vm, target, "setMaxListeners", {args[0]}));
  }
  return Value::undefined();
}

constexpr Member kPrototype[] = {
    made("_events", [](Vm&, Object*) { return Value::undefined(); }),
    made("_eventsCount", [](Vm&, Object*) { return Value::integer(0); }),
    made("_maxListeners", [](Vm&, Object*) { return Value::undefined(); }),
    method("setMaxListeners", emitter_set_max_listeners, 1),
    method("getMaxListeners", emitter_get_max_listeners, 0),
    method("emit", emitter_emit, 1),
    method("addListener", emitter_add_listener, 2),
    method("on", emitter_add_listener, 2, "addListener"),
    method("prependListener", emitter_add_listener, 2).with(true),
    method("once", emitter_once, 2),
    method("prependOnceListener", emitter_once, 2).with(true),
    method("removeListener", emitter_remove_listener, 2),
    method("off", emitter_remove_listener, 2, "removeListener"),
    method("removeAllListeners", emitter_remove_all_listeners, 1),
    method("listeners", emitter_listeners, 1),
    method("rawListeners", emitter_listeners, 1).with(true),
    method("listenerCount", emitter_listener_count, 2),
    method("eventNames", emitter_event_names, 0),
};

constexpr Member kStatics[] = {
    method("once", events_once, 2),
    method("on", events_on, 2),
    method("listenerCount", call_emitter_method, 2).with(0),
    method("getEventListeners", call_emitter_method, 2).with(1),
    method("getMaxListeners", call_emitter_method, 1).with(2),
    method("setMaxListeners", events_set_max_listeners, 0),
    builtin_member("EventEmitter", kEventEmitter),
    made("captureRejections", [](Vm&, Object*) { return Value::boolean(false); }),
    made("captureRejectionSymbol", [](Vm& vm, Object*) { return registered_key(vm, "nodejs.rejection").raw(); }),
    made("errorMonitor", [](Vm& vm, Object*) { return private_symbol(vm, "events.errorMonitor").raw(); }),
    made("defaultMaxListeners", [](Vm&, Object*) { return Value::integer(10); }),
    unsupported(kRealEventsNames),
};

}  // namespace

constinit const Builtin kEventEmitter{.name = "EventEmitter",
                                      .constructor = emitter_constructor,
                                      .length = 1,
                                      .statics = kStatics,
                                      .prototype = kPrototype,
                                      .is_enumerable = true};

Object* make_bare_emitter(Vm& vm, const Builtin& builtin) {
  return define_named(vm, vm.make<Object>(vm.shape_of(builtin)),
                      {{"_events", Object::make(vm, nullptr)}, {"_eventsCount", Value::integer(0)}});
}

Result<Value> construct_or_adopt(Vm& vm, Arguments args, const Builtin& builtin) {
  if (args.new_target() == nullptr) return args.this_value();
  return vm.make<Object>(TRY(shape_from_constructor(vm, args.new_target(), builtin)));
}

Result<void> initialize_emitter(Vm& vm, Value emitter, Value options) {
  const bool has_table = !TRY(get_named(vm, emitter, "_events")).is_undefined() && emitter.is_object() &&
                         TRY(has_own_property(vm, emitter.as_object(), vm.key("_events")));
  if (!has_table) TRY(ListenerTable::reset(vm, emitter));
  TRY(set(vm, emitter, private_symbol(vm, "shapeMode"), Value::boolean(has_table)));
  TRY(set_named(vm, emitter, "_maxListeners", TRY(get_named(vm, emitter, "_maxListeners"))));
  const bool captures = to_boolean(TRY(get_option(vm, options, "captureRejections"))) ||
                        to_boolean(TRY(get_named(vm, vm.constructor_of(kEventEmitter), "captureRejections")));
  return set(vm, emitter, private_symbol(vm, "kCapture"), Value::boolean(captures));
}

// The variant says whether it goes first.
Result<Value> emitter_add_listener(Vm& vm, Arguments args) {
  const Value emitter = args.this_value();
  TRY(validate_function(vm, args[1], "listener"));
  const PropertyKey type = TRY(to_property_key(vm, args[0]));
  if (const ListenerTable before = TRY(ListenerTable::of(vm, emitter)); !before.exists()) {
    TRY(ListenerTable::reset(vm, emitter));
  } else if (before.has("newListener")) {
    TRY(emit(vm, emitter, "newListener", {args[0], unwrapped(vm, args[1])}));
  }
  const ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  if (!table.exists()) return emitter;
  auto* array = table.entry(type).try_as<Array>();
  if (array != nullptr && array->is_dense(vm) && args.variant() == 0) {
    array->push(vm.heap, args[1]);
  } else {
    ValueList* listeners = TRY(table.listeners(type));
    listeners->push(vm.heap, args[1]);
    if (args.variant() != 0) std::rotate(listeners->begin(), listeners->end() - 1, listeners->end());
    TRY(table.store(type, listeners->items()));
  }
  TRY(warn_of_leak(vm, emitter, table, args[0], type));
  return emitter;
}

Result<Value> emitter_remove_listener(Vm& vm, Arguments args) {
  const Value emitter = args.this_value();
  TRY(validate_function(vm, args[1], "listener"));
  const PropertyKey type = TRY(to_property_key(vm, args[0]));
  const ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  ValueList* listeners = TRY(table.listeners(type));
  const PropertyKey listener_key = vm.key("listener");
  for (Value* found = listeners->end(); found != listeners->begin();) {
    if (*--found != args[1] && unwrapped(vm, *found, listener_key) != args[1]) continue;
    const Value removed = listeners->size() == 1 ? vm.heap.keep(unwrapped(vm, *found)) : args[1];
    std::copy(found + 1, listeners->end(), found);
    TRY(table.store(type, listeners->items().first(listeners->size() - 1)));
    if (table.has("removeListener")) TRY(emit(vm, emitter, "removeListener", {args[0], removed}));
    break;
  }
  return emitter;
}

Result<Value> emitter_remove_all_listeners(Vm& vm, Arguments args) {
  const Value emitter = args.this_value();
  const ListenerTable table = TRY(ListenerTable::of(vm, emitter));
  if (!table.exists()) return emitter;
  if (args.size() == 0) {
    for (const PropertyKey type : *TRY(table.types())) {
      if (type != vm.key("removeListener")) TRY(invoke_named(vm, emitter, "removeAllListeners", {type.to_value(vm)}));
    }
    TRY(invoke_named(vm, emitter, "removeAllListeners", {vm.string("removeListener")}));
    return emitter;
  }
  const PropertyKey type = TRY(to_property_key(vm, args[0]));
  if (!table.has("removeListener")) TRY(table.store(type, {}));
  const ValueList* listeners = TRY(table.listeners(type));
  for (uint32_t index = listeners->size(); index > 0; --index) {
    TRY(invoke_named(vm, emitter, "removeListener", {args[0], listeners->at(index - 1)}));
  }
  return emitter;
}

Result<bool> emit(Vm& vm, Value emitter, std::string_view type, std::initializer_list<Value> arguments) {
  auto* all = vm.make<ValueList>();
  all->push(vm.heap, vm.string(type));
  for (const Value argument : arguments) all->push(vm.heap, argument);
  return to_boolean(TRY(call(vm, TRY(get_named(vm, emitter, "emit")), emitter, all->items())));
}

Result<void> change_listener(Vm& vm, Value emitter, const char* method, std::string_view type, Value listener) {
  TRY(invoke_named(vm, emitter, method, {vm.string(type), listener}));
  return {};
}

Value first_listener_of(Vm& vm, Object* emitter, std::string_view type) {
  const Value found = ListenerTable(vm, emitter, emitter->peek(vm, vm.key("_events"))).entry(vm.key(type));
  const auto* several = found.try_as<Array>();
  const Value first = several != nullptr && !several->elements().empty() ? several->elements()[0] : found;
  return is_callable(first) ? unwrapped(vm, first) : Value::undefined();
}

uint32_t count_listeners(Vm& vm, Object* emitter, std::string_view type) {
  const Value entry = ListenerTable(vm, emitter, emitter->peek(vm, vm.key("_events"))).entry(vm.key(type));
  const auto* array = entry.try_as<Array>();
  return array != nullptr ? array->length() : static_cast<uint32_t>(is_callable(entry));
}

}  // namespace loopscope
