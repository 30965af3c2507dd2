#include "hosts/common/performance.h"

#include "hosts/common/shared_surface.h"
#include "hosts/common/web_agent.h"

namespace loopscope {
namespace {

Result<Value> now(Vm& vm, Arguments args) {
  if (args.this_value().try_as<EventTarget>() == nullptr) return throw_illegal_invocation(vm, args);
  return timestamp_of(vm, vm.read_clock());
}

Result<Value> get_time_origin(Vm& vm, Arguments /*args*/) {
  return Value::number(Vm::kTimeOrigin + high_resolution_time(vm, WebAgent::of(vm).time_origin()).as_number());
}

constexpr Member kMembers[] = {method("now", now, 0), accessor("timeOrigin", get_time_origin)};

constexpr Member kNodeMembers[] = {unsupported("(eventLoopUtilization (markResourceTiming {nodeTiming (timerify")};

}  // namespace

constinit const Builtin kPerformance =
    with_node_members<kNodeMembers>(web_interface<surface::kPerformance, kMembers>(&kEventTarget));

Value make_performance(Vm& vm, Object* /*holder*/) { return vm.make<EventTarget>(vm.shape_of(kPerformance)); }

Value timestamp_of(Vm& vm, Time time) {
  return high_resolution_time(vm, std::max<Time>(time - WebAgent::of(vm).time_origin(), 0));
}

Value high_resolution_time(Vm& vm, Time time) {
  constexpr Time kChromiumResolution = 100 * kMicrosecond;
  return Value::number(to_milliseconds(is_node(vm) ? time : time - (time % kChromiumResolution)));
}

}  // namespace loopscope
