// https://tc39.es/ecma262/#sec-regexp-regular-expression-objects: making a RegExp, and reading one.
#include "builtins/regexp.h"

#include "builtins/regexp_exec.h"
#include "regexp/regexp.h"
#include "support/number_text.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

using regexp::Flag;
using regexp::Flags;

constexpr uint64_t kWorkPerSourceUnit = 100;
constexpr double kBytesPerSourceUnit = 200;

Result<String*> to_string_or_empty(Vm& vm, Value value) {
  return value.is_undefined() ? vm.names.empty.as_string() : to_string(vm, value);
}

Result<CompiledRegExp*> compile(Vm& vm, Value pattern, Value flags_value) {
  String* source = TRY(to_string_or_empty(vm, pattern));
  const std::u16string letters = TRY(to_string_or_empty(vm, flags_value))->to_utf16();
  const std::optional<Flags> flags = Flags::parse(letters);
  if (!flags) return vm.throw_error(kSyntaxError, "Invalid flags supplied to RegExp constructor '{}'", letters);

  auto& cache = RegExpRealm::of(vm).recently_compiled;
  CompiledRegExp*& cached = cache[(source->hash(vm) + letters.size()) % cache.size()];
  if (cached != nullptr && cached->program.flags == *flags && cached->source->equals(vm, source)) return cached;

  TRY(vm.reserve_memory(source->length() * kBytesPerSourceUnit));
  TRY(vm.spend(source->length() * kWorkPerSourceUnit));
  const std::u16string text = source->to_utf16();
  const regexp::Pattern parsed = regexp::parse_pattern(text, *flags);
  if (parsed.error != nullptr)
    return vm.throw_error(kSyntaxError, "{}", regexp::syntax_error(text, letters).value_or(""));
  regexp::Program program =
      parsed.unsupported != nullptr ? regexp::Program{.flags = *flags} : regexp::compile(parsed, *flags);
  vm.heap.note_external((program.code.size() * sizeof(regexp::Instruction)) +
                        (program.sets.size() * sizeof(regexp::IndexedSet)));
  return cached = vm.make<CompiledRegExp>(source, std::move(program), parsed.unsupported);
}

RegExp* make_plain(Vm& vm, CompiledRegExp* compiled) {
  return vm.make<RegExp>(RegExpRealm::of(vm).plain_shape(vm), compiled);
}

// https://tc39.es/ecma262/#sec-regexp-pattern-flags
Result<Value> regexp_constructor(Vm& vm, Arguments args) {
  Value pattern = args[0];
  Value flags = args[1];
  const bool is_like_regexp = TRY(is_regexp(vm, pattern));
  if (args.new_target() == nullptr && is_like_regexp && flags.is_undefined() &&
      TRY(get(vm, pattern, vm.names.constructor)) == Value(args.callee())) {
    return pattern;
  }
  if (const RegExp* original = pattern.try_as<RegExp>()) {
    pattern = vm.heap.keep(original->compiled->source);
    if (flags.is_undefined()) flags = vm.string(original->flags().letters());
  } else if (is_like_regexp) {
    pattern = TRY(get(vm, args[0], vm.key("source")));
    if (flags.is_undefined()) flags = TRY(get(vm, args[0], vm.key("flags")));
  }
  Shape* shape = TRY(shape_from_constructor(vm, args.new_target(), kRegExp));
  CompiledRegExp* compiled = TRY(compile(vm, pattern, flags));
  if (shape == vm.shape_of(kRegExp)) return make_plain(vm, compiled);
  auto* regexp = vm.make<RegExp>(shape, compiled);
  regexp->define(vm, vm.names.last_index, Value::integer(0), kWritable);
  return regexp;
}

// https://tc39.es/ecma262/#sec-regexp.prototype.compile
Result<Value> regexp_compile(Vm& vm, Arguments args) {
  RegExp* regexp = TRY(this_as<RegExp>(vm, args));
  const RegExp* other = args[0].try_as<RegExp>();
  if (other != nullptr && !args[1].is_undefined()) {
    return vm.throw_type_error("Cannot supply flags when constructing one RegExp from another");
  }
  regexp->compiled = other != nullptr ? other->compiled : TRY(compile(vm, args[0], args[1]));
  TRY(set_last_index(vm, regexp, Value::integer(0)));
  return regexp;
}

Result<Value> regexp_test(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  String* subject = TRY(to_string(vm, args[0]));
  RegExp* plain = as_unmodified_regexp(vm, regexp);
  return Value::boolean(plain != nullptr ? TRY(regexp_advance(vm, plain, subject))
                                         : !TRY(regexp_exec(vm, regexp, subject)).is_null());
}

Result<Value> regexp_to_string(Vm& vm, Arguments args) {
  Object* regexp = TRY(this_object(vm, args));
  StringBuilder text(vm);
  for (const char* part : {"source", "flags"}) {
    text.append(u'/');
    text.append(TRY(to_string(vm, TRY(get(vm, regexp, vm.key(part))))));
  }
  return text.build();
}

// In the order of `Flag`.
constexpr const char* kFlagNames[] = {"hasIndices", "global",  "ignoreCase",  "multiline",
                                      "dotAll",     "unicode", "unicodeSets", "sticky"};

// Null for RegExp.prototype itself, on which the getters do not throw.
Result<RegExp*> getter_receiver(Vm& vm, Arguments args, const char* name) {
  RegExp* regexp = args.this_value().try_as<RegExp>();
  if (regexp != nullptr || args.this_value() == Value(vm.prototype_of(kRegExp))) return regexp;
  return vm.throw_type_error("RegExp.prototype.{} getter called on non-RegExp object", name);
}

Result<Value> get_flag(Vm& vm, Arguments args) {
  const RegExp* regexp = TRY(getter_receiver(vm, args, kFlagNames[args.variant()]));
  return regexp != nullptr ? Value::boolean(regexp->flags().has(static_cast<Flag>(args.variant())))
                           : Value::undefined();
}

Result<Value> get_source(Vm& vm, Arguments args) {
  const RegExp* regexp = TRY(getter_receiver(vm, args, "source"));
  return regexp != nullptr ? vm.string(regexp->escaped_source()) : vm.string("(?:)");
}

Result<Value> get_flags(Vm& vm, Arguments args) {
  const Value self = args.this_value();
  if (!self.is_object()) return vm.throw_type_error("RegExp.prototype.flags getter called on non-object {}", self);
  if (const RegExp* plain = as_unmodified_regexp(vm, self.as_object())) return vm.string(plain->flags().letters());
  Flags flags;
  for (size_t index = 0; index < std::size(kFlagNames); ++index) {
    flags.set(static_cast<Flag>(index), to_boolean(TRY(get(vm, self, vm.key(kFlagNames[index])))));
  }
  return vm.string(flags.letters());
}

// `\x20` or `\u2028`.
void append_hex_escape(std::u16string& text, char32_t c) {
  const std::string digits = number_to_text(c, 16);
  text += to_utf16((c <= 0xFF ? "\\x" : "\\u") + std::string((c <= 0xFF ? 2 : 4) - digits.size(), '0') + digits);
}

// For a character that is not to stand for itself: white space by its letter where it has one.
void append_escape(std::u16string& text, char32_t c) {
  if (c < '\t' || c > '\r') return append_hex_escape(text, c);
  text += {u'\\', u"tnvfr"[c - '\t']};
}

// https://tc39.es/ecma262/#sec-regexp.escape
Result<Value> regexp_escape(Vm& vm, Arguments args) {
  if (!args[0].is_string()) return vm.throw_type_error("input argument must be a string");
  TRY(vm.spend(uint64_t{args[0].as_string()->length()} * 10));
  const std::u16string text = args[0].as_string()->to_utf16();
  std::u16string escaped;
  for (size_t index = 0; index < text.size();) {
    const char32_t c = next_code_point(text, index);
    const auto is_one_of = [c](std::u32string_view characters) { return characters.find(c) != characters.npos; };
    if ((escaped.empty() && digit_value(c) < 36) || is_one_of(U",-=<>#&!%:;@~'`\"") || is_space_or_line_terminator(c) ||
        is_surrogate(c)) {
      append_escape(escaped, c);
      continue;
    }
    if (is_one_of(U"^$\\.*+?()[]{}|/")) escaped += u'\\';
    append_code_point(escaped, c);
  }
  return vm.string(escaped);
}

// What the legacy properties tell of the latest match. The numbers before these are groups.
enum Legacy : uint8_t { kWholeMatch = 0, kLastGroup = 10, kBefore, kAfter, kInput };

Result<Value> get_legacy(Vm& vm, Arguments args) {
  const RegExpRealm& realm = RegExpRealm::of(vm);
  if (args.variant() == kInput && realm.input != nullptr) return realm.input;
  if (realm.subject == nullptr) return vm.names.empty.as_string();
  Value text;
  switch (args.variant()) {
    case kBefore: return realm.subject->substring(vm, 0, realm.match_start());
    case kAfter: return realm.subject->substring(vm, realm.match_end(), realm.subject->length());
    case kLastGroup: text = realm.capture(vm, std::max<size_t>(realm.group_count() - 1, 1)); break;
    default: text = realm.capture(vm, args.variant());
  }
  return text.is_undefined() ? vm.names.empty.as_string() : text;
}

Result<Value> set_legacy(Vm& vm, Arguments args) {
  if (args.variant() == kInput) RegExpRealm::of(vm).input = TRY(to_string(vm, args[0]));
  return Value::undefined();
}

constexpr Member legacy(const char* key, uint8_t what) { return accessor(key, get_legacy, set_legacy).with(what); }
constexpr Member flag_getter(Flag flag) { return accessor(kFlagNames[static_cast<size_t>(flag)], get_flag).with(flag); }

constexpr Member kStatics[] = {
    legacy("input", kInput),
    legacy("$_", kInput),
    legacy("lastMatch", kWholeMatch),
    legacy("$&", kWholeMatch),
    legacy("lastParen", kLastGroup),
    legacy("$+", kLastGroup),
    legacy("leftContext", kBefore),
    legacy("$`", kBefore),
    legacy("rightContext", kAfter),
    legacy("$'", kAfter),
    legacy("$1", 1),
    legacy("$2", 2),
    legacy("$3", 3),
    legacy("$4", 4),
    legacy("$5", 5),
    legacy("$6", 6),
    legacy("$7", 7),
    legacy("$8", 8),
    legacy("$9", 9),
    method("escape", regexp_escape, 1),
    accessor("@@species", return_this),
};

constexpr Member kPrototype[] = {
    method("exec", regexp_exec_method, 1),
    flag_getter(Flag::kDotAll),
    accessor("flags", get_flags),
    flag_getter(Flag::kGlobal),
    flag_getter(Flag::kHasIndices),
    flag_getter(Flag::kIgnoreCase),
    flag_getter(Flag::kMultiline),
    accessor("source", get_source),
    flag_getter(Flag::kSticky),
    flag_getter(Flag::kUnicode),
    flag_getter(Flag::kUnicodeSets),
    method("compile", regexp_compile, 2),
    method("toString", regexp_to_string, 0),
    method("test", regexp_test, 1),
    method("@@match", regexp_match_method, 1),
    method("@@matchAll", regexp_match_all_method, 1),
    method("@@replace", regexp_replace_method, 2),
    method("@@search", regexp_search_method, 1),
    method("@@split", regexp_split_method, 2),
};

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<RegExpRealm>(shape); }

}  // namespace

constinit const Builtin kRegExp{.name = "RegExp",
                                .constructor = regexp_constructor,
                                .length = 2,
                                .statics = kStatics,
                                .prototype = kPrototype,
                                .make_prototype = make_prototype};

Result<RegExp*> RegExp::make(Vm& vm, Value pattern, Value flags) {
  return make_plain(vm, TRY(compile(vm, pattern, flags)));
}

Result<Value> make_regexp_literal(Vm& vm, String* pattern, String* flags, Value& compiled) {
  if (compiled.is_undefined()) compiled = Value::internal(TRY(compile(vm, pattern, flags)));
  return make_plain(vm, compiled.as<CompiledRegExp>());
}

// https://tc39.es/ecma262/#sec-escaperegexppattern
std::u16string RegExp::escaped_source() const {
  std::u16string text;
  bool is_in_class = false;
  bool is_escaped = false;
  for (const char16_t unit : compiled->source->to_utf16()) {
    if (is_line_terminator(unit)) {
      if (is_escaped) text.pop_back();
      append_escape(text, unit);
    } else {
      if (!is_escaped && (unit == '[' || unit == ']')) is_in_class = unit == '[';
      if (!is_escaped && !is_in_class && unit == '/') text += u'\\';
      text += unit;
    }
    is_escaped = !is_escaped && unit == '\\';
  }
  return text.empty() ? u"(?:)" : text;
}

Result<bool> is_regexp(Vm& vm, Value value) {
  if (!value.is_object()) return false;
  const Value matcher = TRY(get(vm, value, vm.symbols.match));
  return matcher.is_undefined() ? value.as_object()->is<RegExp>() : to_boolean(matcher);
}

}  // namespace loopscope
