// Builds the result of `replace` and `replaceAll`, one match at a time, for strings and regular expressions alike.
#pragma once

#include <span>

#include "runtime/runtime.h"

namespace loopscope {

class Replacer {
 public:
  // The second argument of `replace`: a function, or else a string.
  static Result<Value> read_replacement(Vm& vm, Value argument);

  Replacer(Vm& vm, String* subject, Value replacement);

  // `captures` starts with the matched text, and all are rooted. `groups` is undefined if there are no named ones.
  Result<void> replace(uint32_t position, std::span<const Value> captures, Value groups);

  bool calls_function() const { return is_callable(replacement_); }
  // Whether the replacement is the same for every match, so that `replace_range` will do.
  bool is_constant() const { return is_constant_; }
  Result<void> replace_range(uint32_t start, uint32_t end);

  Result<String*> finish();

 private:
  Result<void> splice(uint32_t start, uint32_t end, const StringView& text);
  Result<void> expand(StringBuilder& out, uint32_t position, std::span<const Value> captures, Value groups);
  Result<uint32_t> expand_name(StringBuilder& out, StringView rest, Value groups);

  Vm& vm;  // Named for TRY.
  String* subject_;
  Value replacement_;
  bool is_constant_ = false;
  bool has_replaced_ = false;
  uint32_t copied_until_ = 0;
  StringBuilder result_;
};

}  // namespace loopscope
