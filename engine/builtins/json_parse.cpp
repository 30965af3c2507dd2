// https://tc39.es/ecma262/#sec-json.parse, with V8's messages.
#include <array>
#include <bit>
#include <vector>

#include "builtins/json.h"
#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

// Where each primitive was written, for the third argument of a reviver.
class Origins {
 public:
  struct Origin {
    const Object* holder;
    PropertyKey key;
    Value value;
    Range range;
    uint32_t next_in_bucket = 0;  // These links count from 1.
  };

  void add(const Origin& origin) { origins_.push_back(origin); }

  // Call after the last `add`.
  void index() {
    buckets_.resize(std::bit_ceil(origins_.size()));
    for (uint32_t count = 0; Origin& origin : origins_) {
      origin.next_in_bucket = std::exchange(buckets_[bucket_of(origin.holder, origin.key)], ++count);
    }
  }

  // The last one for this property, or null.
  const Origin* find(const Object* holder, PropertyKey key) const {
    for (uint32_t link = buckets_[bucket_of(holder, key)]; link != 0;) {
      const Origin& origin = origins_[link - 1];
      if (origin.holder == holder && origin.key == key) return &origin;
      link = origin.next_in_bucket;
    }
    return nullptr;
  }

 private:
  size_t bucket_of(const Object* holder, PropertyKey key) const {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    const uint64_t mixed = ((reinterpret_cast<uintptr_t>(holder) * kGoldenRatio) ^ key.raw().bits()) * kGoldenRatio;
    return static_cast<size_t>(mixed >> 32U) & (buckets_.size() - 1);
  }

  std::vector<Origin> origins_;
  std::vector<uint32_t> buckets_;
};

// It keeps its own stack, so any depth will do. Nothing collects garbage while it runs, as it runs no program.
class JsonParser {
 public:
  JsonParser(Vm& vm, String* source, Origins* origins)
      : vm_(vm), source_(source), text_(source->view(vm)), origins_(origins) {}

  // The value becomes the property "" of `root`, if there is one. Empty on an error.
  Value parse(Object* root) {
    Open open{root, vm_.names.empty};
    while (true) {
      const int32_t first = skip_space();
      const uint32_t start = position_;
      Value value = first == '{' || first == '[' ? start_container() : read_primitive();
      if (value.is_empty()) return value;
      if (origins_ != nullptr) origins_->add({open.holder, open.key, value, {start, position_}});
      if (value.is_object() && !eat(first == '{' ? '}' : ']')) {
        outer_.push_back(open);
        open = {value.as_object(), PropertyKey::from_index(0)};
        if (first == '{' && !read_key(open.key, "Expected property name or '}' in JSON")) return Value::empty();
        continue;
      }
      // The value is whole, and so may be the containers that end with it.
      for (; !outer_.empty() && !add_and_go_on(open, value); outer_.pop_back()) {
        if (!error_.empty()) return Value::empty();
        value = open.holder;
        open = outer_.back();
      }
      if (!outer_.empty()) continue;
      return skip_space() == kEnd ? value : fail("Unexpected non-whitespace character after JSON");
    }
  }

  const std::string& error() const { return error_; }

 private:
  static constexpr int32_t kEnd = -1;

  // A container that is being filled, and the key of its next value.
  struct Open {
    Object* holder;
    PropertyKey key;
  };

  int32_t peek() const { return position_ < text_.length() ? text_[position_] : kEnd; }

  int32_t skip_space() {
    int32_t c = peek();
    for (; c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = peek()) ++position_;
    return c;
  }

  bool eat(char symbol) {
    if (skip_space() != symbol) return false;
    ++position_;
    return true;
  }

  Value start_container() {
    if (text_[position_++] == '[') return Array::make(vm_);
    return Object::make(vm_);
  }

  // Whether another value follows. If not, the container has ended or there is an error.
  bool add_and_go_on(Open& open, Value value) {
    if (auto* array = open.holder->try_as<Array>()) {
      array->push(vm_.heap, value);
      open.key = PropertyKey::from_index(array->length());
      if (eat(',')) return true;
      if (!eat(']')) fail("Expected ',' or ']' after array element in JSON");
    } else {
      open.holder->define(vm_, open.key, value);
      if (eat(',')) return read_key(open.key, "Expected double-quoted property name in JSON");
      if (!eat('}')) fail("Expected ',' or '}' after property value in JSON");
    }
    return false;
  }

  bool read_key(PropertyKey& key, const char* if_missing) {
    if (!eat('"')) return !fail(if_missing).is_empty();
    const std::optional<StringView> name = read_string();
    if (!name) return false;
    // The objects of one document mostly share their keys.
    const uint32_t length = name->length();
    PropertyKey& recent = recent_keys_[length == 0 ? 0 : ((length * 7) + ((*name)[0] * 3) + (*name)[length - 1]) % 64];
    if (!recent.is_string() || !(recent.as_string()->flat_view() == *name)) recent = vm_.key(String::make(vm_, *name));
    key = recent;
    return eat(':') || !fail("Expected ':' after property name in JSON").is_empty();
  }

  Value read_primitive() {
    switch (peek()) {
      case 't': return read_word("true", Value::boolean(true));
      case 'f': return read_word("false", Value::boolean(false));
      case 'n': return read_word("null", Value::null());
      case '"': {
        ++position_;
        const std::optional<StringView> text = read_string();
        return text ? String::make(vm_, *text) : Value::empty();
      }
      default: return peek() == '-' || is_digit_next() ? read_number() : fail_on_token();
    }
  }

  Value read_word(std::string_view word, Value value) {
    for (const char letter : word) {
      if (peek() != letter) return fail_on_token();
      ++position_;
    }
    return value;
  }

  bool is_digit_next() const { return is_ascii_digit(static_cast<char32_t>(peek())); }

  bool skip_digits() {
    const uint32_t start = position_;
    while (is_digit_next()) ++position_;
    return position_ > start;
  }

  Value read_number() {
    const uint32_t start = position_;
    if (peek() == '-') ++position_;
    if (peek() == '0') {
      ++position_;
      if (is_digit_next()) return fail_on_token();
    } else if (!skip_digits()) {
      return fail("No number after minus sign in JSON");
    }
    if (peek() == '.') {
      ++position_;
      if (!skip_digits()) return fail("Unterminated fractional number in JSON");
    }
    if (peek() == 'e' || peek() == 'E') {
      ++position_;
      if (peek() == '+' || peek() == '-') ++position_;
      if (!skip_digits()) return fail("Exponent part is missing a number in JSON");
    }
    const StringView digits = text_.slice(start, position_);
    if (!digits.is_latin1()) return Value::number(parse_float_prefix(digits.to_utf16()));
    return Value::number(parse_float_prefix({reinterpret_cast<const char*>(digits.latin1().data()), digits.length()}));
  }

  // Starts after the quote. The result lasts until the next call.
  std::optional<StringView> read_string() {
    const uint32_t start = position_;
    for (int32_t c = peek(); c >= ' ' && c != '"' && c != '\\'; c = peek()) ++position_;
    if (peek() == '"') return text_.slice(start, position_++);
    unescaped_.clear();
    position_ = start;
    for (int32_t c = peek(); c != '"'; c = peek()) {
      if (c < ' ') fail(c == kEnd ? "Unterminated string in JSON" : "Bad control character in string literal in JSON");
      ++position_;
      if (c == '\\') c = read_escape();
      if (!error_.empty()) return std::nullopt;
      unescaped_ += static_cast<char16_t>(c);
    }
    ++position_;
    return StringView(unescaped_);
  }

  int32_t read_escape() {
    const int32_t letter = peek();
    const size_t index = std::u16string_view(u"\"\\/bfnrt").find(static_cast<char16_t>(letter));
    if (letter == kEnd || letter > 0xFF) {
      fail_on_token();
    } else if (letter != 'u' && index == std::u16string_view::npos) {
      fail("Bad escaped character in JSON");
    }
    if (!error_.empty()) return 0;
    ++position_;
    if (letter != 'u') return "\"\\/\b\f\n\r\t"[index];
    int32_t unit = 0;
    for (int count = 0; count < 4 && error_.empty(); ++count, ++position_) {
      const int digit = digit_value(static_cast<char32_t>(peek()));
      if (digit >= 16) fail("Bad Unicode escape in JSON");
      unit = (unit * 16) + digit;
    }
    return unit;
  }

  Value fail(const char* what) {
    uint32_t line = 1;
    uint32_t line_start = 0;
    for (uint32_t index = 0; index < position_; ++index) {
      const bool starts_crlf = text_[index] == '\r' && index + 1 < position_ && text_[index + 1] == '\n';
      if (starts_crlf || (text_[index] != '\n' && text_[index] != '\r')) continue;
      ++line;
      line_start = index + 1;
    }
    error_ = format_text("{} at position {} (line {} column {})", what, position_, line, position_ - line_start + 1);
    return Value::empty();
  }

  Value fail_on_token() {
    if (peek() == '"') return fail("Unexpected string in JSON");
    if (peek() == '-' || is_digit_next()) return fail("Unexpected number in JSON");
    error_ = peek() == kEnd ? "Unexpected end of JSON input" : quote_around_token() + " is not valid JSON";
    return Value::empty();
  }

  std::string quote_around_token() const {
    for (const char* stringified : {"undefined", "NaN", "Infinity", "[object Object]"}) {
      if (source_->equals(stringified)) return format_text("\"{}\"", stringified);
    }
    constexpr uint32_t kContext = 10;
    const bool is_long = text_.length() > 2 * kContext;
    const bool cuts_start = is_long && position_ >= kContext;
    const bool cuts_end = is_long && position_ + kContext < text_.length();
    const StringView context =
        text_.slice(cuts_start ? position_ - kContext : 0, cuts_end ? position_ + kContext : text_.length());
    return format_text("Unexpected token '{}', {}\"{}\"{}", text_.slice(position_, position_ + 1).to_utf16(),
                       cuts_start ? "..." : "", context.to_utf16(), cuts_end ? "..." : "");
  }

  Vm& vm_;
  String* source_;
  StringView text_;
  Origins* origins_;
  uint32_t position_ = 0;
  std::vector<Open> outer_;
  std::array<PropertyKey, 64> recent_keys_;
  std::u16string unescaped_;
  std::string error_;
};

struct Revival {
  String* source;
  Value reviver;
  Origins origins;
};

// https://tc39.es/ecma262/#sec-internalizejsonproperty
Result<Value> revive(Vm& vm, const Revival& revival, Object* holder, PropertyKey key) {
  const RecursionGuard guard(vm);
  TRY(guard.check());
  TRY(vm.spend(100));
  const Value value = TRY(get(vm, holder, key));
  const auto revive_member = [&](PropertyKey member) -> Result<void> {
    const Value revived = TRY(revive(vm, revival, value.as_object(), member));
    TRY(revived.is_undefined() ? value.as_object()->delete_property(vm, member)
                               : value.as_object()->define_own_property(vm, member, PropertyDescriptor::data(revived)));
    return {};
  };
  Object* context = Object::make(vm);
  if (value.is_object()) {
    const KeyList* keys = TRY(is_array(vm, value)) ? nullptr : TRY(enumerable_own_keys(vm, value.as_object()));
    const uint64_t count = keys != nullptr ? keys->size() : TRY(length_of_array_like(vm, value.as_object()));
    for (uint64_t index = 0; index < count; ++index) {
      const RootScope scope(vm.heap);
      TRY(revive_member(keys != nullptr ? keys->at(static_cast<uint32_t>(index)) : vm.index_key(index)));
    }
  } else if (const auto* origin = revival.origins.find(holder, key);
             origin != nullptr && same_value(vm, origin->value, value)) {
    context->define(vm, vm.key("source"), revival.source->substring(vm, origin->range.start, origin->range.end));
  }
  return call(vm, revival.reviver, holder, {key.to_value(vm), value, context});
}

}  // namespace

Result<Value> json_parse(Vm& vm, String* text, Value reviver) {
  vm.heap.keep(text);
  TRY(vm.spend(uint64_t{text->length()} * 4));
  TRY(vm.reserve_memory(text->length() * 4.0));
  Revival revival{text, reviver};
  Object* root = is_callable(reviver) ? Object::make(vm) : nullptr;
  JsonParser parser(vm, text, root != nullptr ? &revival.origins : nullptr);
  const Value value = parser.parse(root);
  if (value.is_empty()) return vm.throw_error(kSyntaxError, "{}", parser.error());
  if (root == nullptr) return value;
  root->define(vm, vm.names.empty, value);
  revival.origins.index();
  return revive(vm, revival, root, vm.names.empty);
}

}  // namespace loopscope
