// What RegExp does for String's `match`, `matchAll`, `replace`, `search` and `split`. Each follows the standard through
// `exec` and the getters, and has a short way for a RegExp that the program has left alone.
#include <algorithm>

#include "builtins/regexp_exec.h"
#include "builtins/replacer.h"
#include "builtins/string_methods.h"

namespace loopscope {
namespace {

using regexp::Flag;
using regexp::Flags;

// https://tc39.es/ecma262/#sec-advancestringindex
uint64_t index_after(Vm& vm, String* subject, uint64_t index, Flags flags) {
  const bool is_pair = flags.is_unicode_aware() && index < subject->length() &&
                       code_point_at(subject->view(vm), static_cast<uint32_t>(index)) > 0xFFFF;
  return index + (is_pair ? 2 : 1);
}

Result<String*> read_flag_letters(Vm& vm, Object* regexp) {
  return to_string(vm, TRY(get(vm, regexp, vm.key("flags"))));
}

// Unlike `Flags::parse`, this takes any text.
Flags flags_among(const String* letters) {
  Flags flags;
  for (const char16_t letter : letters->to_utf16()) {
    const size_t index = regexp::kFlagLetters.find(letter);
    if (index != std::u16string_view::npos) flags.set(static_cast<Flag>(index), true);
  }
  return flags;
}

Result<Flags> read_flags(Vm& vm, Object* regexp) {
  if (const RegExp* plain = as_unmodified_regexp(vm, regexp)) return plain->flags();
  return flags_among(TRY(read_flag_letters(vm, regexp)));
}

Result<uint64_t> read_last_index(Vm& vm, Object* regexp) {
  return to_length(vm, TRY(get(vm, regexp, vm.names.last_index)));
}

// The text of a result of a global search. If it is empty, this moves `lastIndex` on so that the search ends.
Result<String*> take_matched_text(Vm& vm, Object* regexp, Flags flags, String* subject, Value result) {
  String* matched = TRY(to_string(vm, TRY(get_index(vm, result.as_object(), 0))));
  if (matched->length() == 0) {
    const uint64_t index = TRY(read_last_index(vm, regexp));
    TRY(set_last_index(vm, regexp, Value::number(index_after(vm, subject, index, flags))));
  }
  TRY(vm.spend(20));
  return matched;
}

// Calls `visit` with each result of `exec` and its text.
Result<void> for_each_result(Vm& vm, Object* regexp, Flags flags, String* subject,
                             FunctionRef<void(Value, String*)> visit) {
  TRY(set_last_index(vm, regexp, Value::integer(0)));
  while (true) {
    const RootScope scope(vm.heap);
    const Value result = TRY(regexp_exec(vm, regexp, subject));
    if (result.is_null()) return {};
    visit(result, TRY(take_matched_text(vm, regexp, flags, subject, result)));
  }
}

// Calls `visit` while each match of an unmodified RegExp is in the RegExpRealm: the first, or all if it is global.
Result<void> for_each_match(Vm& vm, RegExp* regexp, String* subject, FunctionRef<Result<void>()> visit) {
  const Flags flags = regexp->flags();
  if (!flags.has(Flag::kGlobal)) return TRY(regexp_advance(vm, regexp, subject)) ? visit() : Result<void>();
  TRY(set_last_index(vm, regexp, Value::integer(0)));
  const CompiledRegExp* compiled = vm.heap.keep(regexp->compiled);
  const RegExpRealm& realm = RegExpRealm::of(vm);
  for (uint32_t from = 0; from <= subject->length();) {
    const RootScope scope(vm.heap);
    if (!TRY(regexp_search(vm, compiled, subject, from, flags.has(Flag::kSticky)))) break;
    from = realm.match_end();
    if (from == realm.match_start()) from = static_cast<uint32_t>(index_after(vm, subject, from, flags));
    TRY(visit());
  }
  return {};
}

class RegExpStringIterator final : public NativeIterator {
 public:
  RegExpStringIterator(Shape* shape, Object* regexp, Flags flags, String* subject)
      : NativeIterator(shape, Brand::RegExpString), regexp_(regexp), flags_(flags), subject_(subject) {}

  Result<Value> step(Vm& vm) override {
    if (is_done_) return Value::empty();
    const Value result = TRY(regexp_exec(vm, regexp_, subject_));
    is_done_ = result.is_null() || !flags_.has(Flag::kGlobal);
    if (!is_done_) TRY(take_matched_text(vm, regexp_, flags_, subject_, result));
    return result.is_null() ? Value::empty() : result;
  }

  void trace(Marker& marker) override {
    NativeIterator::trace(marker);
    marker.mark(regexp_);
    marker.mark(subject_);
  }

 private:
  Object* regexp_;
  Flags flags_;
  String* subject_;
  bool is_done_ = false;
};

constexpr Member kIteratorPrototype[] = {
    method("next", native_iterator_next, 0).with(NativeIterator::Brand::RegExpString),
    to_string_tag("RegExp String Iterator"),
};
constinit const Builtin kRegExpStringIterator{
    .name = "RegExp String Iterator", .parent = &kIterator, .prototype = kIteratorPrototype};

Result<void> replace_matches(Vm& vm, RegExp* regexp, String* subject, Replacer& replacer) {
  const RegExpRealm& realm = RegExpRealm::of(vm);
  if (replacer.is_constant()) {
    return for_each_match(vm, regexp, subject,
                          [&] { return replacer.replace_range(realm.match_start(), realm.match_end()); });
  }
  const CompiledRegExp* compiled = vm.heap.keep(regexp->compiled);
  auto* found = vm.make<ValueList>();  // For each match: its position, and then its captures.
  const auto replace_found = [&]() -> Result<void> {
    const auto group_count = static_cast<uint32_t>(compiled->program.group_count);
    for (uint32_t next = 0; next < found->size(); next += 1 + group_count) {
      const RootScope scope(vm.heap);
      const std::span<const Value> captures = found->items().subspan(next + 1, group_count);
      TRY(replacer.replace(found->at(next).as_int32(), captures, realm.name_groups(vm, compiled, captures)));
    }
    found->truncate(0);
    return {};
  };
  TRY(for_each_match(vm, regexp, subject, [&] {
    found->push(vm.heap, Value::number(realm.match_start()));
    for (size_t group = 0; group < realm.group_count(); ++group) found->push(vm.heap, realm.capture(vm, group));
    // A function is called only once the search is over, which it can tell from `RegExp.$1`.
    return replacer.calls_function() ? Result<void>() : replace_found();
  }));
  return replace_found();
}

Result<void> replace_result(Vm& vm, Object* result, String* subject, Replacer& replacer) {
  const RootScope scope(vm.heap);
  const uint64_t count = TRY(length_of_array_like(vm, result));
  std::vector<Value> captures{TRY(to_string(vm, TRY(get_index(vm, result, 0))))};
  const uint32_t position = TRY(to_clamped_index(vm, TRY(get(vm, result, vm.names.index)), subject->length(), 0));
  TRY(vm.reserve_memory(static_cast<double>(count) * sizeof(Value)));
  for (uint64_t group = 1; group < count; ++group) {
    const Value capture = TRY(get_index(vm, result, group));
    captures.push_back(capture.is_undefined() ? capture : TRY(to_string(vm, capture)));
    TRY(vm.spend(20));
  }
  return replacer.replace(position, captures, TRY(get(vm, result, vm.names.groups)));
}

Result<void> replace_results(Vm& vm, Object* regexp, String* subject, Replacer& replacer) {
  const Flags flags = TRY(read_flags(vm, regexp));
  auto* results = vm.make<ValueList>();
  if (flags.has(Flag::kGlobal)) {
    TRY(for_each_result(vm, regexp, flags, subject, [&](Value result, String*) { results->push(vm.heap, result); }));
  } else if (const Value result = TRY(regexp_exec(vm, regexp, subject)); !result.is_null()) {
    results->push(vm.heap, result);
  }
  for (const Value result : *results) TRY(replace_result(vm, result.as_object(), subject, replacer));
  return {};
}

// Gathers the parts for `split`. Either of the two ways to find the next separator drives it.
class Splitter {
 public:
  Splitter(Vm& vm, String* subject, uint32_t limit)
      : vm(vm), subject_(subject), limit_(limit), parts_(Array::make(vm)) {}

  Result<Value> split_by_searching(const CompiledRegExp* compiled) {
    const RegExpRealm& realm = RegExpRealm::of(vm);
    if (subject_->length() == 0 && limit_ > 0 && TRY(regexp_search(vm, compiled, subject_, 0, true))) return parts_;
    while (wants_more()) {
      const RootScope scope(vm.heap);
      if (!TRY(regexp_search(vm, compiled, subject_, position_, false)) || realm.match_start() == subject_->length())
        break;
      if (!cut(realm.match_start(), realm.match_end(), compiled->program.flags)) continue;
      for (size_t group = 1; group < realm.group_count(); ++group) add(realm.capture(vm, group));
    }
    return finish();
  }

  // `regexp` is sticky.
  Result<Value> split_by_exec(Object* regexp, Flags flags) {
    if (subject_->length() == 0 && limit_ > 0 && !TRY(regexp_exec(vm, regexp, subject_)).is_null()) return parts_;
    while (wants_more()) {
      const RootScope scope(vm.heap);
      TRY(set_last_index(vm, regexp, Value::number(position_)));
      const Value result = TRY(regexp_exec(vm, regexp, subject_));
      const uint64_t end = result.is_null() ? part_start_ : TRY(read_last_index(vm, regexp));
      const auto clamped_end = static_cast<uint32_t>(std::min<uint64_t>(end, subject_->length()));
      if (!cut(position_, clamped_end, flags) || is_full()) continue;
      const uint64_t count = TRY(length_of_array_like(vm, result.as_object()));
      for (uint64_t group = 1; group < count && !is_full(); ++group) {
        add(TRY(get_index(vm, result.as_object(), group)));
        TRY(vm.spend(20));
      }
    }
    return finish();
  }

 private:
  bool is_full() const { return parts_->length() >= limit_; }
  bool wants_more() const { return position_ < subject_->length() && !is_full(); }

  void add(Value part) {
    if (!is_full()) parts_->push(vm.heap, part);
  }

  // A separator that ends where the part starts does not count, and the search moves on.
  bool cut(uint32_t start, uint32_t end, Flags flags) {
    if (end == part_start_) {
      position_ = static_cast<uint32_t>(index_after(vm, subject_, position_, flags));
      return false;
    }
    add(subject_->substring(vm, part_start_, start));
    position_ = part_start_ = end;
    return true;
  }

  Value finish() {
    add(subject_->substring(vm, part_start_, subject_->length()));
    return parts_;
  }

  Vm& vm;  // Named for TRY.
  String* subject_;
  uint32_t limit_;
  Array* parts_;
  uint32_t part_start_ = 0;
  uint32_t position_ = 0;
};

}  // namespace

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.match%
Result<Value> regexp_match_method(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  String* subject = TRY(to_string(vm, args[0]));
  const Flags flags = TRY(read_flags(vm, regexp));
  if (!flags.has(Flag::kGlobal)) return regexp_exec(vm, regexp, subject);
  Array* matches = Array::make(vm);
  if (RegExp* plain = as_unmodified_regexp(vm, regexp)) {
    TRY(for_each_match(vm, plain, subject, [&]() -> Result<void> {
      matches->push(vm.heap, RegExpRealm::of(vm).capture(vm, 0));
      return {};
    }));
  } else {
    TRY(for_each_result(vm, regexp, flags, subject, [&](Value, String* matched) { matches->push(vm.heap, matched); }));
  }
  return matches->length() > 0 ? matches : Value::null();
}

// https://tc39.es/ecma262/#sec-regexp-prototype-%symbol.matchall%
Result<Value> regexp_match_all_method(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  String* subject = TRY(to_string(vm, args[0]));
  Object* constructor = TRY(species_constructor(vm, regexp, kRegExp));
  String* letters = TRY(read_flag_letters(vm, regexp));
  Object* copy = TRY(construct(vm, constructor, {regexp, letters}));
  TRY(set_last_index(vm, copy, Value::number(TRY(read_last_index(vm, regexp)))));
  return vm.make<RegExpStringIterator>(vm.shape_of(kRegExpStringIterator), copy, flags_among(letters), subject);
}

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace%
Result<Value> regexp_replace(Vm& vm, Object* regexp, Value subject, Value replacement) {
  String* text = TRY(to_string(vm, subject));
  Replacer replacer(vm, text, TRY(Replacer::read_replacement(vm, replacement)));
  RegExp* plain = as_unmodified_regexp(vm, regexp);
  TRY(plain != nullptr ? replace_matches(vm, plain, text, replacer) : replace_results(vm, regexp, text, replacer));
  return replacer.finish();
}

Result<Value> regexp_replace_method(Vm& vm, Arguments args) {
  return regexp_replace(vm, TRY(this_object(vm, args)), args[0], args[1]);
}

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.search%
Result<Value> regexp_search_method(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  String* subject = TRY(to_string(vm, args[0]));
  const Value previous = TRY(get(vm, regexp, vm.names.last_index));
  if (!same_value(vm, previous, Value::integer(0))) TRY(set_last_index(vm, regexp, Value::integer(0)));
  const Value result = TRY(regexp_exec(vm, regexp, subject));
  if (!same_value(vm, TRY(get(vm, regexp, vm.names.last_index)), previous)) TRY(set_last_index(vm, regexp, previous));
  return result.is_null() ? Value::integer(-1) : get(vm, result, vm.names.index);
}

// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split%
Result<Value> regexp_split_method(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  String* subject = TRY(to_string(vm, args[0]));
  const Value limit = args[1].is_undefined() ? Value::number(UINT32_MAX) : args[1];
  if (const RegExp* plain = as_unmodified_regexp(vm, regexp); plain != nullptr && limit.is_number()) {
    return Splitter(vm, subject, TRY(to_uint32(vm, limit))).split_by_searching(plain->compiled);
  }
  Object* constructor = TRY(species_constructor(vm, regexp, kRegExp));
  String* letters = TRY(read_flag_letters(vm, regexp));
  const Flags flags = flags_among(letters);
  if (!flags.has(Flag::kSticky)) letters = TRY(String::concat(vm, letters, String::from_unit(vm, 'y')));
  Object* sticky_copy = TRY(construct(vm, constructor, {regexp, letters}));
  return Splitter(vm, subject, TRY(to_uint32(vm, limit))).split_by_exec(sticky_copy, flags);
}

}  // namespace loopscope
