// Builtins are declared in constant tables. An object gets its whole shape at once, and each value on first use.
//
//   constexpr Member kPrototype[] = {method("then", promise_then, 2), to_string_tag("Promise")};
//   constinit const Builtin kPromise{.name = "Promise", .constructor = promise_constructor, .length = 1,
//                                    .statics = kStatics, .prototype = kPrototype};
#pragma once

#include <span>

#include "runtime/function.h"
#include "support/function_ref.h"

namespace loopscope {

struct Builtin;

struct Member {
  enum class Kind : uint8_t { Method, Accessor, Number, Text, Builtin, Made, Unsupported };
  using Factory = Value (*)(Vm& vm, Object* holder);

  const char* key = "";  // "@@iterator" is a well-known symbol, and "@@nodejs.util.inspect.custom" a registered one.
  Kind kind{};
  Attributes attributes = kHiddenAttributes;
  uint8_t length = 0;
  uint8_t variant = 0;
  union {
    Native native = nullptr;
    const Builtin* builtin;
    Factory factory;
    const double* number;
  };
  union {
    const char* text = nullptr;  // Or the name of a method, where that is not its key.
    Native setter;
  };

  // For `args.variant()`.
  template <class T>
  constexpr Member with(T new_variant) const {
    Member member = *this;
    member.variant = static_cast<uint8_t>(new_variant);
    return member;
  }
  constexpr Member with_attributes(Attributes new_attributes) const {
    Member member = *this;
    member.attributes = new_attributes;
    return member;
  }
};

using Members = std::span<const Member>;

// Methods with the same native, name and variant are one function object: `method("@@iterator", values, 0, "values")`.
constexpr Member method(const char* key, Native native, uint8_t length, const char* name = nullptr) {
  return {.key = key, .kind = Member::Kind::Method, .length = length, .native = native, .text = name};
}
constexpr Member accessor(const char* key, Native getter, Native setter = nullptr) {
  return {.key = key, .kind = Member::Kind::Accessor, .attributes = kConfigurable, .native = getter, .setter = setter};
}
template <const double& kNumber>
constexpr Member constant(const char* key) {
  return {.key = key, .kind = Member::Kind::Number, .attributes = 0, .number = &kNumber};
}
// With no text, it is the name of its Builtin.
constexpr Member text_member(const char* key, const char* text) {
  return {.key = key, .kind = Member::Kind::Text, .text = text};
}
constexpr Member to_string_tag(const char* tag) {
  return text_member("@@toStringTag", tag).with_attributes(kConfigurable);
}
// Its constructor or namespace object.
constexpr Member builtin_member(const char* key, const Builtin& builtin) {
  return {.key = key, .kind = Member::Kind::Builtin, .builtin = &builtin};
}
// Any other value. The factory runs no user code.
constexpr Member made(const char* key, Member::Factory factory) {
  return {.key = key, .kind = Member::Kind::Made, .factory = factory};
}

// Names that the real runtime has and Loopscope lacks, separated by spaces. Those that the object has already are
// skipped, so this comes last. Each starts with a sign for what it is, and ends with `*` if it is enumerable:
//   (   a function     +   a constructor     {   an object: using one of these three refuses
//   =   a primitive: reading refuses, writing replaces it        ~   an accessor: reading and writing refuse
constexpr Member unsupported(const char* names) {
  return {.key = "", .kind = Member::Kind::Unsupported, .text = names};
}

struct UnsupportedName {
  char sign;
  std::string_view key;
  bool is_enumerable;
};

void for_each_unsupported(const Member& row, FunctionRef<void(const UnsupportedName&)> visit);

// A class, a namespace (only statics) or a bare prototype (only prototype members). Realms make each on first use.
struct Builtin {
  const char* name = "";
  Native constructor = nullptr;
  uint8_t length = 0;
  // Gives the prototype its prototype, and the constructor too. Null for Object.prototype and Function.prototype.
  const Builtin* parent = nullptr;
  Members statics;
  Members prototype;
  // Makes all members with string keys enumerable, as in Web IDL and most of Node.
  bool is_enumerable = false;
  // For a prototype that is not an ordinary object.
  Object* (*make_prototype)(Vm& vm, Shape* shape) = nullptr;

  mutable uint16_t slot = 0;  // Its row in every realm, given out on first use.
};

// Adds members to any object, and replaces only properties that no code has read yet. `owner_name` is what stacks call
// it. That, the table and its texts must outlive the run.
void install(Vm& vm, Object* object, Members members, const char* owner_name = nullptr, bool is_enumerable = false);

// The value of a lazy slot.
Value make_member(Vm& vm, const Member& member, Object* holder, PropertyKey key);

// The getter of `@@species`, and the `@@iterator` of iterators.
Result<Value> return_this(Vm& vm, Arguments args);

}  // namespace loopscope
