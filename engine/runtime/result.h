// The outcome of anything that can throw. The exception itself waits in the Vm.
//
// Any function that returns a Result may also run JavaScript and collect garbage. No other function does.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "runtime/value.h"

namespace loopscope {

// Converts to a failed Result of any type.
struct [[nodiscard]] Thrown {};

template <class T>
class [[nodiscard]] Result {
 public:
  Result(Thrown /*unused*/) {}
  template <class From = T>
    requires std::is_convertible_v<From, T>
  Result(From&& value) : value_(std::in_place, std::forward<From>(value)) {}

  bool threw() const { return !value_.has_value(); }
  T value() { return std::move(*value_); }  // NOLINT(bugprone-unchecked-optional-access)

 private:
  std::optional<T> value_;
};

template <class T>
class [[nodiscard]] Result<T*> {
 public:
  Result(Thrown /*unused*/) : bits_(kThrown) {}
  Result(T* pointer) : bits_(reinterpret_cast<uintptr_t>(pointer)) {}
  template <class Derived>
  Result(Result<Derived*> other) : Result(other.threw() ? Result(Thrown{}) : Result(other.value())) {}

  bool threw() const { return bits_ == kThrown; }
  T* value() const { return reinterpret_cast<T*>(bits_); }  // NOLINT(performance-no-int-to-ptr)

 private:
  static constexpr uintptr_t kThrown = 1;
  uintptr_t bits_;
};

template <>
class [[nodiscard]] Result<Value> {
 public:
  Result(Thrown /*unused*/) : value_(Value::exception()) {}
  Result(Value value) : value_(value) {}
  template <class T>
  Result(T* cell) : value_(cell) {}
  template <class T>
  Result(Result<T*> other) : value_(other.threw() ? Value::exception() : Value(other.value())) {}

  bool threw() const { return value_ == Value::exception(); }
  Value value() const { return value_; }

 private:
  Value value_;
};

template <>
class [[nodiscard]] Result<bool> {
 public:
  Result(Thrown /*unused*/) : state_(-1) {}
  Result(bool flag) : state_(static_cast<int>(flag)) {}

  bool threw() const { return state_ < 0; }
  bool value() const { return state_ != 0; }

 private:
  int state_;
};

// `return {};` is success.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Thrown /*unused*/) : threw_(true) {}

  bool threw() const { return threw_; }

 private:
  bool threw_ = false;
};

}  // namespace loopscope

// Returns from the enclosing function if the Result threw. Else gives its value, rooted. Needs `vm` in scope.
#define TRY(...)                              \
  ({                                          \
    auto try_result = (__VA_ARGS__);          \
    if (try_result.threw()) [[unlikely]]      \
      return ::loopscope::Thrown{};           \
    ::loopscope::unwrap(vm.heap, try_result); \
  })
