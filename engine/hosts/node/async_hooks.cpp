// https://nodejs.org/api/async_context.html#class-asynclocalstorage. The stores are in `Vm::job_context`, which each
// job takes with it: a list of storage, store, storage… that is never changed, only replaced.
#include "hosts/common/host_object.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

class Storage final : public Extends<Storage, Object> {
 public:
  Storage(Shape* shape, Value default_store) : Extends(shape), default_store_(default_store) {}

  Value store(Vm& vm) {
    for (uint32_t index = 0; vm.job_context != nullptr && index < vm.job_context->size(); index += 2) {
      if (vm.job_context->at(index) == Value(this)) return vm.heap.keep(vm.job_context->at(index + 1));
    }
    return default_store_;
  }

  // An empty store takes it out.
  void enter(Vm& vm, Value new_store) {
    auto* context = vm.make<ValueList>();
    const auto add = [&](Value storage, Value its_store) {
      context->push(vm.heap, storage);
      context->push(vm.heap, its_store);
    };
    for (uint32_t index = 0; vm.job_context != nullptr && index < vm.job_context->size(); index += 2) {
      if (vm.job_context->at(index) != Value(this)) add(vm.job_context->at(index), vm.job_context->at(index + 1));
    }
    if (!new_store.is_empty()) add(this, new_store);
    vm.meter.spend(context->size());
    vm.job_context = context;
  }

  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(default_store_);
  }

 private:
  Value default_store_;
};

extern const Builtin kAsyncLocalStorage;

Result<Value> storage_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  Shape* shape = TRY(shape_from_constructor(vm, args.new_target(), kAsyncLocalStorage));
  return vm.make<Storage>(shape, TRY(get_option(vm, args[0], "defaultValue")));
}

Result<Value> storage_get_store(Vm& vm, Arguments args) { return TRY(this_as<Storage>(vm, args))->store(vm); }

// The variant says whether it disables the storage instead.
Result<Value> storage_enter_with(Vm& vm, Arguments args) {
  TRY(this_as<Storage>(vm, args))->enter(vm, args.variant() != 0 ? Value::empty() : args[0]);
  return Value::undefined();
}

// The variant is the index of the callback: `run` has a store before it, and `exit` has none.
Result<Value> storage_run(Vm& vm, Arguments args) {
  Storage* storage = TRY(this_as<Storage>(vm, args));
  const Value earlier = storage->store(vm);
  storage->enter(vm, args.variant() != 0 ? args[0] : Value::undefined());
  const Result<Value> result = call(vm, args[args.variant()], Value::null(), args.from(args.variant() + 1));
  storage->enter(vm, earlier);
  return result;
}

constexpr Member kPrototype[] = {
    method("disable", storage_enter_with, 0).with(true),
    method("enterWith", storage_enter_with, 1),
    method("run", storage_run, 2).with(1),
    method("exit", storage_run, 1).with(0),
    method("getStore", storage_get_store, 0),
    unsupported(kRealAsyncLocalStoragePrototypeNames),
};
constexpr Member kStatics[] = {unsupported(kRealAsyncLocalStorageNames)};

constinit const Builtin kAsyncLocalStorage{
    .name = "AsyncLocalStorage", .constructor = storage_constructor, .statics = kStatics, .prototype = kPrototype};

// It keeps the stores that were current when it was made.
class AsyncResource final : public Extends<AsyncResource, HostObject> {
 public:
  AsyncResource(Shape* shape, ValueList* context) : Extends(shape), context(context) {}
  Result<Value> printed_form(Vm& vm) override { return vm.refuse("Printing an AsyncResource"); }
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(context);
  }

  ValueList* const context;
};

extern const Builtin kAsyncResource;

Result<Value> resource_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  TRY(validate_string(vm, args[0], "type"));
  ++NodeAgent::of(vm).next_async_id;
  return vm.make<AsyncResource>(TRY(shape_from_constructor(vm, args.new_target(), kAsyncResource)), vm.job_context);
}

Result<Value> run_in_async_scope(Vm& vm, Arguments args) {
  ValueList* const outer = vm.heap.keep(std::exchange(vm.job_context, TRY(this_as<AsyncResource>(vm, args))->context));
  const Result<Value> result = call(vm, args[0], args[1], args.from(2));
  vm.job_context = outer;
  return result;
}

constexpr Member kResourcePrototype[] = {method("runInAsyncScope", run_in_async_scope, 2),
                                         method("emitDestroy", return_this, 0),
                                         unsupported("(asyncId (triggerAsyncId (bind")};
constexpr Member kResourceStatics[] = {unsupported("(bind")};

constinit const Builtin kAsyncResource{.name = "AsyncResource",
                                       .constructor = resource_constructor,
                                       .length = 1,
                                       .statics = kResourceStatics,
                                       .prototype = kResourcePrototype};

constexpr Member kMembers[] = {builtin_member("AsyncLocalStorage", kAsyncLocalStorage),
                               builtin_member("AsyncResource", kAsyncResource), unsupported(kRealAsyncHooksNames)};

}  // namespace

constinit const Builtin kAsyncHooksModule{.name = "async_hooks", .statics = kMembers, .is_enumerable = true};

}  // namespace loopscope
