// The base of everything on the collected heap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "runtime/value.h"

namespace loopscope {

class Marker;

// The types that the interpreter must tell apart without a virtual call.
enum class CellKind : uint8_t {
  Other,
  Array,
  Closure,
  NativeFunction,
  BoundFunction,
  Promise,
  Generator,
  NativeIterator,
  Proxy
};

// A destructor runs only if the type has one that is not trivial, and must not touch other cells. A new cell can forgo
// it by answering false to `needs_destructor()`.
class Cell {
 public:
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;

  // Marks all that this cell refers to. An override calls its base's.
  virtual void trace(Marker& /*marker*/) {}

  template <class T>
  bool is() const {
    static_assert(std::is_same_v<typename T::Type, T>, "derive from Extends<T, Base> to test for T");
    if constexpr (requires { T::kind_of(static_cast<T**>(nullptr)); }) {
      return kind_ == T::kind_of(nullptr);
    } else {
      return has_type(&T::type_tag);
    }
  }

  template <class T>
  T* try_as() {
    return is<T>() ? static_cast<T*>(this) : nullptr;
  }

  CellKind kind() const { return kind_; }

 protected:
  Cell() = default;
  ~Cell() = default;
  virtual bool has_type(const void* /*tag*/) const { return false; }
  void set_kind(CellKind kind) { kind_ = kind; }

  // For the subclass, in what would be padding.
  bool has_flag(uint16_t flag) const { return (flags_ & flag) != 0; }
  void set_flag(uint16_t flag, bool is_set = true) {
    flags_ = static_cast<uint16_t>(is_set ? flags_ | flag : flags_ & ~flag);
  }

 private:
  friend class Heap;
  friend class Marker;

  CellKind kind_ = CellKind::Other;
  bool is_large_ = false;
  uint16_t flags_ = 0;
};

// Derive from this to make `is<Self>()` and `try_as<Self>()` work: `class Date : public Extends<Date, Object>`.
template <class Self, class Base>
class Extends : public Base {  // NOLINT(bugprone-crtp-constructor-accessibility)
 public:
  using Base::Base;
  using Type = Self;
  static inline char type_tag = 0;

 protected:
  bool has_type(const void* tag) const override { return tag == &type_tag || Base::has_type(tag); }
};

// Likewise, for a type with a CellKind of its own.
template <class Self, class Base, CellKind kKind>
class ExtendsAs : public Base {  // NOLINT(bugprone-crtp-constructor-accessibility)
 public:
  using Type = Self;
  template <class... Parts>
  explicit ExtendsAs(Parts... parts) : Base(parts...) {
    this->set_kind(kKind);
  }
  // The parameter hides it from subclasses of Self, which share the kind.
  static constexpr CellKind kind_of(Self** /*unused*/) { return kKind; }
};

template <class T>
T* Value::try_as() const {
  const bool may_be_one = std::is_base_of_v<Object, T> ? is_object() : is_internal();
  return may_be_one ? as_cell()->try_as<T>() : nullptr;
}

}  // namespace loopscope
