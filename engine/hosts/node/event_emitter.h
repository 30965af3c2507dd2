// https://nodejs.org/api/events.html#class-eventemitter. As in Node, an emitter is an ordinary object whose listeners
// are in its `_events` property, so `EventEmitter.call(this)` and mixing the prototype in both work.
#pragma once

#include <string_view>

#include "runtime/runtime.h"

namespace loopscope {

extern const Builtin kEventEmitter;

// What the constructor does.
Result<void> initialize_emitter(Vm& vm, Value emitter, Value options = Value::undefined());
// An instance of a subclass, made without running any code.
Object* make_bare_emitter(Vm& vm, const Builtin& builtin);
// For a constructor that also works as `Base.call(this)`: the new object, or else `this`.
Result<Value> construct_or_adopt(Vm& vm, Arguments args, const Builtin& builtin);

// These go through the emitter's methods, which a program may have replaced. `method` is "on", "once",
// "removeListener"…
Result<bool> emit(Vm& vm, Value emitter, std::string_view type, std::initializer_list<Value> arguments = {});
Result<void> change_listener(Vm& vm, Value emitter, const char* method, std::string_view type, Value listener);

// It runs no user code.
uint32_t count_listeners(Vm& vm, Object* emitter, std::string_view type);
// For the card of a job that will emit such an event. Undefined if there is none.
Value first_listener_of(Vm& vm, Object* emitter, std::string_view type);

// The natives of `on`, `removeListener` and `removeAllListeners`, for classes that build on them.
Result<Value> emitter_add_listener(Vm& vm, Arguments args);
Result<Value> emitter_remove_listener(Vm& vm, Arguments args);
Result<Value> emitter_remove_all_listeners(Vm& vm, Arguments args);

// `events.once` and `events.on`.
Result<Value> events_once(Vm& vm, Arguments args);
Result<Value> events_on(Vm& vm, Arguments args);

}  // namespace loopscope
