// `events.once` and `events.on`, which turn events into promises.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/node/array_queue.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/subscriptions.h"

namespace loopscope {
namespace {

// The state of one `once` or `on`. It is a queue of events that nobody has asked for, or of requests with no event.
class EventSource final : public Extends<EventSource, Object> {
 public:
  EventSource(Vm& vm, Shape* shape)
      : Extends(shape), subscriptions(vm.make<Subscriptions>(vm)), events(Array::make(vm)), requests(Array::make(vm)) {}

  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(subscriptions);
    marker.mark(events);
    marker.mark(requests);
    marker.mark(error);
  }

  Subscriptions* const subscriptions;
  Array* const events;
  Array* const requests;
  Value error = Value::empty();
  bool is_single = false;
  bool is_finished = false;
};

Promise* promise_of_result(Vm& vm, Value value, bool is_done) {
  Promise* promise = Promise::make(vm);
  promise->fulfill(vm, create_iterator_result(vm, value, is_done));
  return promise;
}

Result<Value> finish(Vm& vm, EventSource* source) {
  TRY(source->subscriptions->cancel(vm));
  source->is_finished = true;
  while (source->requests->length() > 0) {
    take_first(vm, source->requests).as<Promise>()->fulfill(vm, create_iterator_result(vm, Value::undefined(), true));
  }
  return Value::undefined();
}

Result<Value> fail(Vm& vm, EventSource* source, Value error) {
  if (source->requests->length() > 0) {
    take_first(vm, source->requests).as<Promise>()->reject(vm, error);
  } else {
    source->error = error;
  }
  return finish(vm, source);
}

Result<Value> on_event(Vm& vm, Arguments args) {
  auto* source = args.captured(0).as<EventSource>();
  Array* event = Array::make(vm, args.from(0));
  if (source->requests->length() == 0) {
    source->events->push(vm.heap, event);
    return Value::undefined();
  }
  auto* request = take_first(vm, source->requests).as<Promise>();
  if (source->is_single) TRY(finish(vm, source));
  request->fulfill(vm, source->is_single ? event : create_iterator_result(vm, event, false));
  return Value::undefined();
}

Result<Value> on_error(Vm& vm, Arguments args) { return fail(vm, args.captured(0).as<EventSource>(), args[0]); }

Result<Value> on_abort(Vm& vm, Arguments args) {
  return fail(vm, args.captured(0).as<EventSource>(), TRY(abort_error_of(vm, args.captured(1))));
}

Result<Value> on_close(Vm& vm, Arguments args) { return finish(vm, args.captured(0).as<EventSource>()); }

Result<Value> iterator_next(Vm& vm, Arguments args) {
  EventSource* source = TRY(this_as<EventSource>(vm, args));
  if (source->events->length() > 0) return promise_of_result(vm, take_first(vm, source->events), false);
  if (source->is_finished && source->error.is_empty()) return promise_of_result(vm, Value::undefined(), true);
  Promise* promise = Promise::make(vm);
  if (source->error.is_empty()) {
    source->requests->push(vm.heap, promise);
  } else {
    promise->reject(vm, std::exchange(source->error, Value::empty()));
  }
  return promise;
}

Result<Value> iterator_return(Vm& vm, Arguments args) {
  TRY(finish(vm, TRY(this_as<EventSource>(vm, args))));
  return promise_of_result(vm, Value::undefined(), true);
}

Result<Value> iterator_throw(Vm& vm, Arguments args) {
  if (!args[0].is_object() || !inherits_from(vm, args[0].as_object(), kError)) {
    return throw_invalid_argument(vm, "EventEmitter.AsyncIterator", "an instance of Error", args[0]);
  }
  return fail(vm, TRY(this_as<EventSource>(vm, args)), args[0]);
}

constexpr Member kIteratorMethods[] = {
    method("next", iterator_next, 0),
    method("return", iterator_return, 0),
    method("throw", iterator_throw, 1),
};
constinit const Builtin kEventIterator{.parent = &kAsyncIterator, .prototype = kIteratorMethods};

Result<EventSource*> subscribe(Vm& vm, Arguments args, bool is_single) {
  const Value emitter = args[0];
  const Value signal = TRY(read_live_signal(vm, args[2]));
  auto* source = vm.make<EventSource>(vm, vm.shape_of(kEventIterator));
  source->is_single = is_single;
  const auto listen = [&](Value target, Value type, const char* name, Native native) {
    return source->subscriptions->add(vm, target, type, NativeFunction::make(vm, name, 0, native, source, signal));
  };
  TRY(listen(emitter, args[1], "resolver", on_event));
  const Value error_type = vm.string("error");
  if (!is_strictly_equal(vm, args[1], error_type) && is_callable(TRY(get_named(vm, emitter, "on")))) {
    TRY(listen(emitter, error_type, "errorListener", on_error));
  }
  if (const Value closing = TRY(get_option(vm, args[2], "close")); closing.is_object()) {
    for (const Value type : *TRY(list_from_array_like(vm, closing)))
      TRY(listen(emitter, type, "closeHandler", on_close));
  }
  if (signal.is_object()) TRY(listen(signal, vm.string("abort"), "abortListener", on_abort));
  return source;
}

}  // namespace

// Node's is an async function that returns a promise, which costs two more microtasks.
Result<Value> events_once(Vm& vm, Arguments args) {
  Promise* outer = Promise::make(vm);
  const Result<EventSource*> source = subscribe(vm, args, true);
  if (source.threw()) {
    TRY(outer->reject_with_exception(vm));
    return outer;
  }
  Promise* inner = Promise::make(vm);
  source.value()->requests->push(vm.heap, inner);
  TRY(outer->resolve(vm, inner));
  return outer;
}

Result<Value> events_on(Vm& vm, Arguments args) {
  if (!TRY(get_option(vm, args[2], "highWaterMark")).is_undefined()) return vm.refuse("The highWaterMark of events.on");
  return subscribe(vm, args, false);
}

}  // namespace loopscope
