#include "hosts/common/event_target.h"

#include "builtins/ordered_table.h"
#include "hosts/common/abort_signal.h"
#include "hosts/common/ascii.h"
#include "hosts/common/node_error.h"
#include "hosts/common/shared_surface.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerEvent = 200;
constexpr uint64_t kWorkPerTarget = 20;
constexpr uint64_t kWorkPerListener = 4;

// Finds the listeners of a target by their callbacks.
struct ListenerIndex final : Cell {
  explicit ListenerIndex(Heap& heap) : latest(heap) {}
  void trace(Marker& marker) override { latest.trace(marker); }

  void catch_up(Vm& vm, std::span<const Value> listeners) {
    for (; count < listeners.size(); ++count) {
      auto* listener = listeners[count].as<Listener>();
      listener->twin = find(vm, listener->callback);
      latest.set(vm, listener->callback, listeners[count]);
    }
  }

  // The latest. The others are its twins.
  Listener* find(Vm& vm, Value callback) const {
    const OrderedTable::Entry* entry = latest.find(vm, callback);
    return entry != nullptr ? entry->value.as<Listener>() : nullptr;
  }

  OrderedTable latest;
  size_t count = 0;  // Of the listeners that are in it.
};

Result<Value> construct_target(Vm& vm, Arguments args) {
  return vm.make<EventTarget>(TRY(begin_construction(vm, args, kEventTarget)));
}

// False for null and undefined, which are ignored.
Result<bool> check_listener_argument(Vm& vm, Arguments args) {
  if (args[1].is_object() || args[1].is_nullish()) return args[1].is_object();
  return throw_wrong_argument(vm, args, 1, is_node(vm) ? "EventListener" : "Object", "listener");
}

// Style sheets are not run, so such a listener would wait in vain.
Result<void> refuse_style_events(Vm& vm, PropertyKey type) {
  constexpr std::string_view kTypes =
      "animationend animationiteration animationstart transitionend transitionrun transitionstart";
  if (is_node(vm) || !type.is_string() || !has_word(kTypes, type.as_string()->to_utf8())) return {};
  return vm.refuse(format_text("The `{}` event", type));
}

Result<bool> read_capture(Vm& vm, Value options) {
  return options.is_object() ? read_flag(vm, options, "capture") : to_boolean(options);
}

Result<Value> add_event_listener(Vm& vm, Arguments args) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, args));
  auto* listener = vm.make<Listener>(vm.key(TRY(to_string(vm, args[0]))), args[1], Listener::Form::Listener);
  TRY(refuse_style_events(vm, listener->type));
  const bool has_callback = TRY(check_listener_argument(vm, args));
  listener->captures = TRY(read_capture(vm, args[2]));
  listener->is_once = TRY(read_flag(vm, args[2], "once"));
  listener->is_passive = TRY(read_flag(vm, args[2], "passive"));
  listener->signal = TRY(read_signal(vm, args[2], "AddEventListenerOptions"));
  if (has_callback && listener->is_active()) target->add_listener(vm, listener);
  return Value::undefined();
}

Result<Value> remove_event_listener(Vm& vm, Arguments args) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, args));
  const PropertyKey type = vm.key(TRY(to_string(vm, args[0])));
  if (TRY(check_listener_argument(vm, args))) {
    // Node looks only at an object's `capture`.
    const bool captures = (args[2].is_object() || !is_node(vm)) && TRY(read_capture(vm, args[2]));
    target->remove_listener(vm, type, args[1], captures);
  }
  return Value::undefined();
}

Result<Value> dispatch_event(Vm& vm, Arguments args) {
  EventTarget* target = TRY(receiver<EventTarget>(vm, args));
  auto* event = args[0].try_as<Event>();
  if (event == nullptr) return throw_wrong_argument(vm, args, 0, "Event", "event");
  if (event->path != nullptr) {
    if (!is_node(vm)) return throw_web_error(vm, "InvalidStateError", "The event is already being dispatched.");
    return throw_node_error(vm, kError, "ERR_EVENT_RECURSION",
                            format_text("The event \"{}\" is already being dispatched", event->type));
  }
  event->is_trusted = false;
  return Value::boolean(TRY(target->dispatch(vm, event)));
}

// Stands in for a listener that is an object, so that a failure to find its method is reported like any other.
Result<Value> call_handle_event(Vm& vm, Arguments args) {
  const Value method = TRY(get(vm, args.this_value(), vm.key("handleEvent")));
  return is_callable(method) ? tail_call(vm, method, args.this_value(), args.from(0)) : Value::undefined();
}

std::string caption_for(const Event& event, const std::string& target) {
  const char* way = event.phase == Event::Phase::Capturing  ? "passes `{}` on its way down"
                    : event.phase == Event::Phase::AtTarget ? "reaches its target, `{}`"
                                                            : "bubbles up to `{}`";
  return format_text("The `{}` event {}, where a listener is waiting.", event.type, format_text(way, target));
}

constexpr Member kMembers[] = {
    method("addEventListener", add_event_listener, 2),
    method("removeEventListener", remove_event_listener, 2),
    method("dispatchEvent", dispatch_event, 1),
};

}  // namespace

constinit const Builtin kEventTarget = web_interface<surface::kEventTarget, kMembers>(nullptr, construct_target);

bool Listener::is_active() const { return !is_removed && (signal == nullptr || !signal->is_aborted()); }

void Listener::trace(Marker& marker) {
  marker.mark(type.raw());
  marker.mark(callback);
  marker.mark(signal);
}

Listener* EventTarget::find_listener(Vm& vm, PropertyKey type, Value callback, bool captures) {
  constexpr size_t kFew = 16;
  const auto is_wanted = [&](const Listener* listener) {
    vm.meter.spend(kWorkPerListener);
    return listener->type == type && listener->callback == callback && listener->captures == captures &&
           listener->form != Listener::Form::Handler && listener->is_active();
  };
  if (listeners().size() <= kFew) {
    for (const Value item : listeners()) {
      if (is_wanted(item.as<Listener>())) return item.as<Listener>();
    }
    return nullptr;
  }
  if (index_ == nullptr) index_ = vm.make<ListenerIndex>(vm.heap);
  auto* index = static_cast<ListenerIndex*>(index_);
  index->catch_up(vm, listeners());
  Listener* listener = index->find(vm, callback);
  while (listener != nullptr && !is_wanted(listener)) listener = listener->twin;
  return listener;
}

void EventTarget::add_listener(Vm& vm, Listener* listener) {
  if (find_listener(vm, listener->type, listener->callback, listener->captures) == nullptr) append(vm, listener);
}

void EventTarget::remove_listener(Vm& vm, PropertyKey type, Value callback, bool captures) {
  if (Listener* listener = find_listener(vm, type, callback, captures)) remove(vm, listener);
}

void EventTarget::append(Vm& vm, Listener* listener) {
  if (listeners_ == nullptr) listeners_ = vm.make<ValueList>();
  listeners_->push(vm.heap, Value::internal(listener));
  if (vm.is_recording) listener->added_at = vm.recorder.mark();
  listeners_changed(vm, *listener);
}

void EventTarget::remove(Vm& vm, Listener* listener) {
  listener->is_removed = true;
  if (++removed_count_ > listeners_->size() / 2) {
    const Value* end = std::remove_if(listeners_->begin(), listeners_->end(),
                                      [](Value item) { return !item.as<Listener>()->is_active(); });
    listeners_->truncate(static_cast<uint32_t>(end - listeners_->begin()));
    removed_count_ = 0;
    index_ = nullptr;
  }
  listeners_changed(vm, *listener);
}

void EventTarget::remove_all_listeners() {
  for (const Value item : listeners()) item.as<Listener>()->is_removed = true;
  listeners_ = nullptr;
  index_ = nullptr;
}

Listener* EventTarget::first_listener(std::string_view type) const {
  for (const Value item : listeners()) {
    auto* listener = item.as<Listener>();
    if (listener->is_active() && listener->type.is_string() && listener->type.as_string()->equals(type))
      return listener;
  }
  return nullptr;
}

Value EventTarget::first_callback(std::string_view type) const {
  const Listener* listener = first_listener(type);
  return listener != nullptr && loopscope::is_callable(listener->callback) ? listener->callback : Value::undefined();
}

Listener* EventTarget::find_handler(PropertyKey type) const {
  for (const Value item : listeners()) {
    auto* listener = item.as<Listener>();
    if (listener->type == type && listener->form == Listener::Form::Handler && !listener->is_removed) return listener;
  }
  return nullptr;
}

void EventTarget::set_handler(Vm& vm, PropertyKey type, Value callback) {
  Listener* listener = find_handler(type);
  if (listener == nullptr) {
    if (!callback.is_null()) append(vm, vm.make<Listener>(type, callback, Listener::Form::Handler));
  } else if (callback.is_null()) {
    remove(vm, listener);
  } else {
    listener->callback = callback;
    if (vm.is_recording) listener->added_at = vm.recorder.mark();
  }
}

Result<Value> EventTarget::handler(Vm& vm, PropertyKey type) {
  Listener* listener = vm.heap.keep(find_handler(type));
  return listener != nullptr ? callback_of(vm, listener) : Value::null();
}

Result<Value> EventTarget::callback_of(Vm& vm, Listener* listener) {
  const Value callback = vm.heap.keep(listener->callback);
  if (!callback.is_string()) return callback;
  listener->callback = Value::null();
  return listener->callback = TRY(compile_handler(vm, listener->type, callback.as_string()));
}

Result<bool> EventTarget::dispatch(Vm& vm, Event* event) {
  const RecursionGuard guard(vm, 4);
  TRY(guard.check());
  const RootScope scope(vm.heap);
  auto* path = vm.make<ValueList>();
  for (EventTarget* target = this; target != nullptr; target = target->parent_target(vm, *event)) {
    path->push(vm.heap, target);
  }
  TRY(vm.spend(kWorkPerEvent + (path->size() * kWorkPerTarget)));
  if (event->target == nullptr || !event->is_trusted) event->target = this;
  event->path = path;
  for (uint32_t index = is_node(vm) ? 0 : path->size(); index-- > 0;) {
    event->phase = index == 0 ? Event::Phase::AtTarget : Event::Phase::Capturing;
    TRY(path->at(index).as<EventTarget>()->invoke_listeners(vm, event, true));
  }
  const uint32_t reach = (event->traits & Event::kBubbles) != 0 ? path->size() : 1;
  for (uint32_t index = 0; index < reach; ++index) {
    event->phase = index == 0 ? Event::Phase::AtTarget : Event::Phase::Bubbling;
    TRY(path->at(index).as<EventTarget>()->invoke_listeners(vm, event, false));
  }
  event->phase = Event::Phase::None;
  event->current_target = nullptr;
  event->path = nullptr;
  event->stops_propagation = event->stops_immediately = false;
  return !event->is_canceled;
}

// Node has no capturing phase, and calls all listeners in the order they were added.
Result<void> EventTarget::invoke_listeners(Vm& vm, Event* event, bool is_capturing) {
  if (listeners_ == nullptr || (event->stops_propagation && !is_node(vm))) return {};
  const RootScope scope(vm.heap);
  auto* chosen = vm.make<ValueList>();
  for (const Value item : listeners()) {
    const auto* listener = item.as<Listener>();
    if (listener->type == event->type && (listener->captures == is_capturing || is_node(vm)))
      chosen->push(vm.heap, item);
  }
  TRY(vm.spend(listeners().size() * kWorkPerListener));
  event->current_target = this;
  for (const Value item : chosen->items()) {
    if (event->stops_immediately) break;
    if (item.as<Listener>()->is_active()) TRY(invoke_listener(vm, item.as<Listener>(), event));
  }
  return {};
}

Result<void> EventTarget::invoke_listener(Vm& vm, Listener* listener, Event* event) {
  const RootScope scope(vm.heap);
  if (listener->is_once) remove(vm, listener);
  const Value callback = TRY(callback_of(vm, listener));
  if (vm.is_recording && vm.stack.is_empty())
    vm.recorder.prompted_by(listener->added_at, format_text("added a listener for `{}`", listener->type));
  if (vm.is_recording && event->path->size() > 1) vm.recorder.event(caption_for(*event, caption_name()));

  WebAgent& agent = WebAgent::of(vm);
  Object* outer_event = vm.heap.keep(std::exchange(agent.current_event, event));
  event->is_in_passive_listener = listener->is_passive;
  const bool wants_data = listener->form == Listener::Form::Emitter && event->has_type_name("message");
  const Value argument = wants_data ? event->field(vm, "data") : Value(event);
  if (listener->form == Listener::Form::Handler) {
    if (loopscope::is_callable(callback)) TRY(invoke_handler(vm, callback, event));
  } else if (loopscope::is_callable(callback)) {
    TRY(agent.call_listener(callback, this, {&argument, 1}));
  } else {
    TRY(agent.call_listener(NativeFunction::make(vm, "handleEvent", 1, call_handle_event), callback, {&argument, 1}));
  }
  event->is_in_passive_listener = false;
  agent.current_event = outer_event;
  return {};
}

// https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
Result<void> EventTarget::invoke_handler(Vm& vm, Value callback, Event* event) {
  WebAgent& agent = WebAgent::of(vm);
  if (this == vm.global() && event->has_type_name("error") && !event->field(vm, "message").is_undefined()) {
    const Value arguments[] = {event->field(vm, "message"), event->field(vm, "filename"), event->field(vm, "lineno"),
                               event->field(vm, "colno"), event->field(vm, "error")};
    if (TRY(agent.call_listener(callback, this, arguments)).is_true()) event->cancel();
    return {};
  }
  const Value argument = event;
  if (TRY(agent.call_listener(callback, this, {&argument, 1})).is_false() && !is_node(vm)) event->cancel();
  return {};
}

void EventTarget::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(listeners_);
  marker.mark(index_);
}

Result<Value> get_event_handler(Vm& vm, Arguments args) {
  const std::string_view type = member_name(args).substr(2);
  return TRY(receiver<EventTarget>(vm, args))->handler_owner(vm, type)->handler(vm, vm.key(type));
}

Result<Value> set_event_handler(Vm& vm, Arguments args) {
  const std::string_view type = member_name(args).substr(2);
  EventTarget* owner = TRY(receiver<EventTarget>(vm, args))->handler_owner(vm, type);
  if (args[0].is_object()) TRY(refuse_style_events(vm, vm.key(type)));
  owner->set_handler(vm, vm.key(type), args[0].is_object() ? args[0] : Value::null());
  return Value::undefined();
}

}  // namespace loopscope
