// The keys that the engine uses too often to look up by their text.
#pragma once

#include <array>

#include "runtime/property.h"

// X(field, text)
// clang-format off
#define LOOPSCOPE_NAMES(X) \
  X(empty, "") X(length, "length") X(callee, "callee") X(name, "name") X(prototype, "prototype") \
  X(constructor, "constructor") X(value, "value") X(done, "done") X(next, "next") X(return_, "return") \
  X(throw_, "throw") X(then, "then") X(resolve, "resolve") X(message, "message") X(stack, "stack") X(cause, "cause") \
  X(to_string, "toString") X(value_of, "valueOf") X(to_json, "toJSON") X(get, "get") X(set, "set") \
  X(writable, "writable") X(enumerable, "enumerable") X(configurable, "configurable") X(last_index, "lastIndex") \
  X(index, "index") X(input, "input") X(groups, "groups") X(exec, "exec") X(default_, "default") \
  X(undefined, "undefined") X(null, "null") X(true_, "true") X(false_, "false") X(object, "object") \
  X(function, "function") X(boolean, "boolean") X(number, "number") X(string, "string") X(symbol, "symbol") \
  X(bigint, "bigint")

#define LOOPSCOPE_SYMBOLS(X) \
  X(async_dispose, "asyncDispose") X(async_iterator, "asyncIterator") X(dispose, "dispose") \
  X(has_instance, "hasInstance") X(is_concat_spreadable, "isConcatSpreadable") X(iterator, "iterator") \
  X(match, "match") X(match_all, "matchAll") X(replace, "replace") X(search, "search") X(species, "species") \
  X(split, "split") X(to_primitive, "toPrimitive") X(to_string_tag, "toStringTag") X(unscopables, "unscopables")
// clang-format on

namespace loopscope {

#define LOOPSCOPE_FIELD(field, text) PropertyKey field;
struct Names {
  LOOPSCOPE_NAMES(LOOPSCOPE_FIELD)
};
struct WellKnownSymbols {
  LOOPSCOPE_SYMBOLS(LOOPSCOPE_FIELD)
};
#undef LOOPSCOPE_FIELD

}  // namespace loopscope
