// The state of one JavaScript agent: its heap, stack, realms, microtask queue and clock.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/array.h"
#include "runtime/description.h"
#include "runtime/hooks.h"
#include "runtime/intern_table.h"
#include "runtime/intrinsics.h"
#include "runtime/meter.h"
#include "runtime/names.h"
#include "runtime/progress.h"
#include "runtime/realm.h"
#include "runtime/recorder.h"
#include "support/format.h"

namespace loopscope {

struct Limits {
  double work = 400'000'000;
  double memory = 256 << 20;
  double output = 100'000;
  double steps = 2'000'000;
};

struct VmOptions {
  Limits limits;
  double seed = 0;
  bool trace = true;
  bool stress_collector = false;
  StepWatcher* watcher = nullptr;
};

// An end to the run that no `catch` or `finally` sees.
struct Stop {
  enum class Reason : uint8_t {
    Exit,
    Crash,
    SyntaxError,
    Unsupported,
    SourceLimit,
    AgentLimit,
    WorkLimit,
    MemoryLimit,
    OutputLimit
  };
  Reason reason{};
  std::string message;
  Place place;
};

class Vm {
 public:
  Vm(HostHooks& host, Trace& trace, const VmOptions& options);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  // Making things. All results are rooted.

  template <class T, class... Parts>
  T* make(Parts&&... parts) {
    return heap.make<T>(std::forward<Parts>(parts)...);
  }
  String* string(std::string_view utf8);
  String* string(std::u16string_view text) { return String::make(*this, text); }
  PropertyKey key(std::string_view utf8);
  PropertyKey key(String* string) {
    return string->is_key() ? heap.keep(string), PropertyKey::from_interned(string) : intern_key(string);
  }
  // For any whole number below 2^53.
  PropertyKey index_key(uint64_t index);
  // Symbol.for
  Symbol* registered_symbol(String* description);
  // It lives as long as the trace.
  const Source& add_source(std::string name, std::u16string text, std::string library = {});
  // With a plain global object that is still empty. It fails past `Realm::kLimit`.
  Result<Realm*> add_realm(std::string name);

  // Builtins of the current realm.

  Object* global() const { return realm->global; }
  Object* constructor_of(const Builtin& builtin) { return realm->instance(builtin).constructor; }
  Object* prototype_of(const Builtin& builtin) { return realm->instance(builtin).prototype; }
  Shape* shape_of(const Builtin& builtin) { return realm->instance(builtin).shape; }
  // Whether no program has changed the builtin's constructor or prototype, so that a fast path may skip looking.
  bool is_intact(const Builtin& builtin) {
    const Realm::Instance instance = realm->instance(builtin);
    return instance.prototype->is_intact() && instance.constructor->is_intact();
  }

  // Exceptions. In a message, a Value reads as V8 shows it there: `#<Object>`, a string without quotes.

  Thrown throw_value(Value exception);
  template <class... Parts>
  Thrown throw_error(const Builtin& type, std::string_view pattern, const Parts&... parts) {
    return throw_formatted(type, pattern, {parts...});
  }
  template <class... Parts>
  Thrown throw_type_error(std::string_view pattern, const Parts&... parts) {
    return throw_formatted(kTypeError, pattern, {parts...});
  }
  template <class... Parts>
  Thrown throw_range_error(std::string_view pattern, const Parts&... parts) {
    return throw_formatted(kRangeError, pattern, {parts...});
  }
  Thrown throw_stack_overflow();
  // Makes a caught exception pending again, without a step of its own.
  Thrown rethrow(Value exception) {
    exception_ = exception;
    return {};
  }
  // Takes the pending exception. It fails if the run is stopping: `Value error = TRY(vm.catch_exception());`
  Result<Value> catch_exception();
  // Where the latest exception was thrown.
  Place throw_place() const { return throw_place_; }

  // Names the place to blame for what goes wrong while no code is running, as when a module is linked.
  void blame(Place place) { throw_place_ = place; }

  // Stopping.

  // With no place, it is the current one.
  Thrown stop(Stop::Reason reason, std::string message = {}, Place place = {});
  // "{feature} is not supported. It exists in Chromium, but Loopscope leaves it out."
  Thrown refuse(std::string_view feature);
  const std::optional<Stop>& stopped() const { return stopped_; }
  // Whether what unwinds the stack is `deadline`. If so, the run can go on from here.
  bool recover_from_deadline();

  // Work and time.

  // A native whose cost grows with its input reports it, about one unit for each nanosecond. This is a safepoint.
  [[gnu::always_inline]] Result<void> spend(uint64_t work) { return meter.spend(work) ? safepoint() : Result<void>(); }
  // Call before an allocation whose size the program chooses.
  Result<void> reserve_memory(double bytes);
  // Likewise where nothing may be collected, so it allows for garbage. If it says no, the run is stopping.
  bool admit_memory(size_t bytes);
  // Checks the limits, and collects if that is due.
  Result<void> safepoint();

  Time now() const { return meter.now(); }
  // For a program that reads the clock. That takes time, so that a busy-wait ends.
  Time read_clock();
  // Milliseconds since 1970 at time zero: 2027-01-01T12:00:00Z.
  static constexpr double kTimeOrigin = 1'798'804'800'000;
  // In [0, 1), following the seed.
  double random();

  // Where the innermost frame that is not native has got to. Empty if there is none.
  Place current_place() const;

  Meter meter;
  Heap heap;
  Stack stack;
  Realm* realm = nullptr;  // That of the running function or job. See `RealmScope`.
  bool has_several_realms = false;
  bool is_recording;
  // Changes when the layout of any prototype does, which invalidates what caches know about inherited properties.
  uint32_t prototype_epoch = 1;
  // Until this is set, a hole in an array needs no look at the prototypes.
  bool prototypes_have_elements = false;
  uint32_t native_depth = 0;
  // Set once the run has other agents: what they have used of its limits.
  struct Neighbours {
    double work = 0;
    double memory = 0;
  };
  std::optional<Neighbours> neighbours;
  Value discarded;  // Where a setter's frame returns to.

  HostHooks& host;
  Trace& trace;
  const VmOptions options;
  InternTable interned;
  Names names;
  WellKnownSymbols symbols;
  std::array<String*, 256> unit_strings{};  // Made on first use.
  std::vector<std::unique_ptr<Realm>> realms;
  Recorder recorder;
  Progress progress;
  JobList microtasks;
  // What a job inherits from the code that made it, for AsyncLocalStorage. The host that sets it keeps it alive.
  ValueList* job_context = nullptr;
  // Code that is still running at this time is unwound as if the run had stopped.
  std::optional<Time> deadline;
  PropertyKey stack_key;  // The private name under which an object keeps its stack trace.
  // The arrays that `join` is inside of, so that a cycle ends.
  std::vector<Object*> objects_being_joined;

 private:
  class Roots;

  int32_t safepoint_interval() const;
  PropertyKey intern_key(String* string);
  Thrown throw_formatted(const Builtin& type, std::string_view pattern, FormatArguments arguments);

  Value exception_ = Value::empty();
  Place throw_place_;
  std::optional<Stop> stopped_;
  bool is_past_deadline_ = false;
  uint64_t random_state_;
  Object* symbol_registry_ = nullptr;  // By description. Made on first use.
  std::unique_ptr<Roots> roots_;
};

// Makes a realm the current one for a while. Calls and jobs see to that themselves.
class RealmScope {
 public:
  RealmScope(Vm& vm, Realm* realm) : vm_(vm), outer_(std::exchange(vm.realm, realm)) {}
  RealmScope(const RealmScope&) = delete;
  RealmScope& operator=(const RealmScope&) = delete;
  ~RealmScope() { vm_.realm = outer_; }

 private:
  Vm& vm_;
  Realm* outer_;
};

// Bounds the recursion of C++: `const RecursionGuard guard(vm); TRY(guard.check());`
class RecursionGuard {
 public:
  // Sized for the stack of a browser's worker. A simple recursive function weighs 1.
  static constexpr uint32_t kLimit = 2400;

  explicit RecursionGuard(Vm& vm, uint32_t weight = 1) : vm_(vm), weight_(weight) { vm.native_depth += weight; }
  RecursionGuard(const RecursionGuard&) = delete;
  RecursionGuard& operator=(const RecursionGuard&) = delete;
  ~RecursionGuard() { vm_.native_depth -= weight_; }

  Result<void> check() const { return vm_.native_depth > kLimit ? vm_.throw_stack_overflow() : Result<void>(); }

 private:
  Vm& vm_;
  uint32_t weight_;
};

// One step of a walk along a prototype chain, which a program can make as long as it likes.
[[gnu::always_inline]] inline Object* walk_to_prototype(Vm& vm, const Object* object) {
  constexpr uint64_t kWork = 6;  // On a long chain, each step misses the cache.
  vm.meter.spend(kWork);
  return object->prototype();
}

inline bool Array::is_dense(const Vm& vm) const {
  return has_plain_elements() && !vm.prototypes_have_elements &&
         slots()[0] == Value::integer(static_cast<int32_t>(elements().size()));
}

inline void JobList::push(Job* job, Time due) {
  if (job->list_ != nullptr) {
    job->list_->unlink(job);
  } else {
    job->context = vm_.job_context;
    if (job->realm == nullptr) job->realm = vm_.realm;
  }
  job->list_ = this;
  job->next_ = nullptr;
  job->previous_ = last_;
  (last_ != nullptr ? last_->next_ : first_) = job;
  last_ = job;
  ++size_;
  if (vm_.is_recording) [[unlikely]]
    vm_.recorder.job_entered(job, *this, due);
}

}  // namespace loopscope
