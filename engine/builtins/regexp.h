// RegExp objects, and the operations on them that String's methods share.
#pragma once

#include <span>

#include "regexp/program.h"
#include "runtime/runtime.h"

namespace loopscope {

// What all the objects with one pattern and one set of flags share.
class CompiledRegExp final : public Extends<CompiledRegExp, Cell> {
 public:
  CompiledRegExp(String* source, regexp::Program program, const char* unsupported)
      : source(source), program(std::move(program)), unsupported(unsupported) {}
  void trace(Marker& marker) override { marker.mark(source); }

  String* const source;
  const regexp::Program program;
  const char* const unsupported;  // Why it cannot run, or null.
};

// `lastIndex` is the first slot.
class RegExp final : public Extends<RegExp, Object> {
 public:
  // https://tc39.es/ecma262/#sec-regexpcreate
  static Result<RegExp*> make(Vm& vm, Value pattern, Value flags);

  RegExp(Shape* shape, CompiledRegExp* compiled) : Extends(shape), compiled(compiled) { use_slots(&first_slot_, 1); }

  regexp::Flags flags() const { return compiled->program.flags; }
  // The `source` property: escaped so that it can stand between slashes.
  std::u16string escaped_source() const;
  // As a literal: "/a+/g".
  std::u16string to_text() const { return u"/" + escaped_source() + u"/" + flags().letters(); }

  const char* builtin_tag() const override { return "RegExp"; }
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(compiled);
  }

  CompiledRegExp* compiled;

 private:
  Value first_slot_ = Value::integer(0);
};

// https://tc39.es/ecma262/#sec-isregexp
Result<bool> is_regexp(Vm& vm, Value value);

// RegExp.prototype[Symbol.replace], and the same without a frame of its own.
Result<Value> regexp_replace_method(Vm& vm, Arguments args);
Result<Value> regexp_replace(Vm& vm, Object* regexp, Value subject, Value replacement);

}  // namespace loopscope
