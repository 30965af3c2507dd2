// What Web IDL gives every interface: its table of members, the checks on receivers and arguments, and the wording of
// its errors.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "hosts/common/host_object.h"
#include "hosts/common/named_access.h"
#include "hosts/common/web_agent.h"
#include "runtime/runtime.h"

namespace loopscope {

// An interface as Chromium has it. Each table ends with an `unsupported` row that names all its other members.
struct Surface {
  const char* name;
  uint8_t length;
  Members prototype;
  Members statics;
};

inline constexpr auto kWebConstants = [] {
  std::array<double, 33> numbers{};
  for (size_t index = 0; index < numbers.size(); ++index) numbers[index] = static_cast<double>(index);
  return numbers;
}();

constexpr Member web_constant(const char* key, size_t value) {
  return {.key = key, .kind = Member::Kind::Number, .attributes = 0, .number = &kWebConstants[value]};
}

// Our own rows go before the last real one, so that they replace what has the same key and are never refused.
template <size_t kRealSize, size_t... kSizes>
constexpr auto merge_members(Members real, const Member (&... own)[kSizes]) {
  std::array<Member, (kRealSize + ... + kSizes)> merged{};
  auto end = std::copy(real.begin(), real.end() - 1, merged.begin());
  ((end = std::copy(own, own + kSizes, end)), ...);
  *end = real.back();
  return merged;
}

template <const Surface& kSurface, const auto&... kOwn>
inline constexpr auto kPrototypeOf = merge_members<kSurface.prototype.size()>(kSurface.prototype, kOwn...);
template <const Surface& kSurface, const auto& kOwn>
inline constexpr auto kStaticsOf = merge_members<kSurface.statics.size()>(kSurface.statics, kOwn);

Result<Value> illegal_constructor(Vm& vm, Arguments args);

// `constinit const Builtin kNode = web_interface<surface::kNode, kNodeMembers>(&kEventTarget);`
template <const Surface& kSurface, const auto&... kOwn>
constexpr Builtin web_interface(const Builtin* parent = nullptr, Native constructor = illegal_constructor,
                                Members statics = kSurface.statics) {
  return {.name = kSurface.name,
          .constructor = constructor,
          .length = kSurface.length,
          .parent = parent,
          .statics = statics,
          .prototype = kPrototypeOf<kSurface, kOwn...>,
          .is_enumerable = true};
}

// Adds to its prototype what only Node has.
template <const auto&... kMembers>
constexpr Builtin with_node_members(Builtin interface) {
  interface.make_prototype = [](Vm& vm, Shape* shape) {
    auto* prototype = vm.make<Object>(shape);
    if (is_node(vm)) (install(vm, prototype, kMembers), ...);
    return prototype;
  };
  return interface;
}

// The key of the running method or accessor. One native can serve a family of members that differ only in name.
inline std::string_view member_name(Arguments args) { return static_cast<NativeFunction*>(args.callee())->name; }

// Throws a TypeError, a RangeError, or a DOMException of any other name. Chromium's messages start by naming the
// running native: "Failed to execute 'append' on 'Element': ". Node has its own message where one is given.
Thrown throw_web_error(Vm& vm, std::string_view name, std::string_view message, std::string_view node_message = {});
// The same, with the TypeError of one of Node's codes.
Thrown throw_web_type_error(Vm& vm, std::string_view message, const char* node_code, std::string_view node_message);
Thrown throw_illegal_invocation(Vm& vm, Arguments args);
// Throws "parameter 1 is not of type 'Node'." Node also gives the parameter's name.
Thrown throw_wrong_argument(Vm& vm, Arguments args, uint32_t index, const char* type, const char* name = "value");

// A native's `length` is the number of arguments that it requires.
Result<void> require_arguments(Vm& vm, Arguments args);

// Checks `this` and the number of arguments.
template <class T>
Result<T*> receiver(Vm& vm, Arguments args) {
  T* self = (args.this_value().is_nullish() ? Value(vm.global()) : args.this_value()).template try_as<T>();
  if (self == nullptr) return throw_illegal_invocation(vm, args);
  TRY(require_arguments(vm, args));
  return self;
}

template <class T>
Result<T*> argument_as(Vm& vm, Arguments args, uint32_t index, const char* type) {
  T* argument = args[index].try_as<T>();
  if (argument == nullptr) return throw_wrong_argument(vm, args, index, type);
  return argument;
}

// For a method whose first argument is a callback.
Result<void> require_callback(Vm& vm, Arguments args);

// Checks `new` and the number of arguments, and gives the shape of the new object.
Result<Shape*> begin_construction(Vm& vm, Arguments args, const Builtin& interface);

// A new promise, rejected with the pending exception.
Result<Value> reject_with_exception(Vm& vm);

// A method that returns a promise never throws.
template <Native kSteps>
Result<Value> promising(Vm& vm, Arguments args) {
  const Result<Value> result = kSteps(vm, args);
  return result.threw() ? reject_with_exception(vm) : result;
}

// An ordinary object with the values that these properties of `object` have, for `HostObject::printed_form`.
Result<Value> printed_fields(Vm& vm, Object* object, std::initializer_list<const char*> keys);

// An object that only carries values, which its prototype's `record_field` rows read.
class Record final : public Extends<Record, HostObject> {
 public:
  static Record* make(Vm& vm, Shape* shape, std::initializer_list<NamedValue> fields) {
    return vm.make<Record>(shape, make_record(vm, fields));
  }
  Record(Shape* shape, Object* fields) : Extends(shape), fields(fields) {}
  Result<Value> printed_form(Vm& /*vm*/) override { return fields; }
  void trace(Marker& marker) override;

  Object* const fields;
};

Result<Value> get_record_field(Vm& vm, Arguments args);
constexpr Member record_field(const char* key) { return accessor(key, get_record_field); }

}  // namespace loopscope
