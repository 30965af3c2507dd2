#include "hosts/node/buffer.h"

#include <cmath>

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

Result<TypedArray*> require_bytes(Vm& vm, Value value, std::string_view name) {
  auto* array = value.try_as<TypedArray>();
  if (array != nullptr && array->type == ElementType::Uint8) return array;
  return throw_invalid_argument(vm, name, "an instance of Buffer or Uint8Array", value);
}

Result<TypedArray*> allocate(Vm& vm, double size) {
  TRY(vm.spend(100));
  return TypedArray::make(vm, ElementType::Uint8, size, vm.shape_of(kBuffer));
}

// Clamped to [0, size].
Result<size_t> to_position(Vm& vm, Value value, size_t size, size_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  return static_cast<size_t>(std::clamp(TRY(to_integer_or_infinity(vm, value)), 0.0, static_cast<double>(size)));
}

// A copy of the bytes between two positions.
Result<std::string> bytes_between(Vm& vm, const TypedArray* buffer, Value start, Value end) {
  const size_t size = buffer->length();
  const size_t first = TRY(to_position(vm, start, size, 0));
  const size_t last = std::max(first, TRY(to_position(vm, end, size, size)));
  TRY(vm.spend((last - first) / 4));
  return std::string(bytes_of(buffer).substr(std::min(first, buffer->length()), last - first));
}

// Says how many fitted.
size_t overwrite(const TypedArray* buffer, size_t offset, std::string_view bytes) {
  const std::span<uint8_t> target = buffer->bytes().subspan(std::min(offset, buffer->length()));
  const size_t count = std::min(target.size(), bytes.size());
  std::copy_n(bytes.begin(), count, target.begin());
  return count;
}

// A string, bytes, or one byte as a number.
Result<std::string> to_pattern(Vm& vm, Value value, Value encoding) {
  if (value.is_string() || value.try_as<ArrayBufferView>() != nullptr) return to_bytes(vm, value, encoding, "value");
  return std::string(1, static_cast<char>(TRY(to_int32(vm, value))));
}

Result<Value> fill(Vm& vm, TypedArray* buffer, std::string pattern, size_t start, size_t end) {
  if (pattern.empty()) pattern.push_back('\0');
  TRY(vm.spend(end));
  const std::span<uint8_t> bytes = buffer->bytes();
  for (size_t index = start; index < std::min(end, bytes.size()); ++index) {
    bytes[index] = static_cast<uint8_t>(pattern[(index - start) % pattern.size()]);
  }
  return buffer;
}

Result<Value> view_of_array_buffer(Vm& vm, ArrayBuffer* buffer, Value start, Value length) {
  const double offset = TRY(to_integer_or_infinity(vm, start));
  const double wanted = std::max(TRY(to_integer_or_infinity(vm, length)), 0.0);
  const double room = static_cast<double>(buffer->bytes().size()) - offset;
  if (offset < 0 || wanted > room) {
    return throw_node_error(
        vm, kRangeError, "ERR_BUFFER_OUT_OF_BOUNDS",
        format_text("\"{}\" is outside of buffer bounds", offset < 0 || room < 0 ? "offset" : "length"));
  }
  return make_buffer_view(vm, buffer, static_cast<size_t>(offset),
                          static_cast<size_t>(length.is_undefined() ? room : wanted));
}

Result<Value> buffer_from(Vm& vm, Arguments args) {
  Value source = args[0];
  if (auto* array_buffer = source.try_as<ArrayBuffer>())
    return view_of_array_buffer(vm, array_buffer, args[1], args[2]);
  if (const auto* boxed = source.try_as<PrimitiveObject>()) source = boxed->primitive();
  if (source.is_string()) return make_buffer(vm, TRY(to_bytes(vm, source, args[1], "")));
  if (is_strictly_equal(vm, TRY(get_option(vm, source, "type")), vm.string("Buffer"))) {
    source = TRY(get_named(vm, source, "data"));
  }
  if (is_callable(source) || TRY(get_option(vm, source, "length")).is_undefined()) {
    return throw_invalid_argument(
        vm, "first argument", "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object",
        source);
  }
  TypedArray* buffer = TRY(allocate(vm, static_cast<double>(TRY(length_of_array_like(vm, source.as_object())))));
  for (size_t index = 0; index < buffer->length(); ++index) {
    const RootScope scope(vm.heap);
    TRY(buffer->put(vm, index, TRY(get_index(vm, source.as_object(), index))));
    TRY(vm.spend(4));
  }
  return buffer;
}

Result<Value> buffer_of(Vm& vm, Arguments args) {
  std::string bytes;
  for (const Value byte : args.from(0)) bytes += static_cast<char>(TRY(to_int32(vm, byte)));
  return make_buffer(vm, bytes);
}

Result<Value> buffer_alloc(Vm& vm, Arguments args) {
  const double size = TRY(validate_number(vm, args[0], "size"));
  if (!(size >= 0 && size <= kMaxSafeInteger)) {
    return throw_out_of_range(vm, "size", format_text(">= 0 && <= {}", kMaxSafeInteger), args[0]);
  }
  TypedArray* buffer = TRY(allocate(vm, std::trunc(size)));
  return args[1].is_undefined() ? buffer : fill(vm, buffer, TRY(to_pattern(vm, args[1], args[2])), 0, buffer->length());
}

// The methods of Uint8Array that make a new array come here too, with a length.
Result<Value> buffer_constructor(Vm& vm, Arguments args) {
  return args[0].is_number() ? buffer_alloc(vm, args) : buffer_from(vm, args);
}

Result<Value> buffer_concat(Vm& vm, Arguments args) {
  if (!TRY(is_array(vm, args[0]))) return throw_invalid_argument(vm, "list", "an instance of Array", args[0]);
  const ValueList* parts = TRY(list_from_array_like(vm, args[0]));
  double size = 0;
  for (uint32_t index = 0; index < parts->size(); ++index) {
    size += static_cast<double>(TRY(require_bytes(vm, parts->at(index), format_text("list[{}]", index)))->length());
  }
  if (!args[1].is_undefined()) size = TRY(validate_integer(vm, args[1], "length", 0));
  TypedArray* whole = TRY(allocate(vm, size));
  size_t offset = 0;
  for (const Value part : *parts) offset += overwrite(whole, offset, bytes_of(part.as<TypedArray>()));
  return whole;
}

Result<Value> buffer_byte_length(Vm& vm, Arguments args) {
  if (args[0].is_string()) return Value::number(TRY(to_bytes(vm, args[0], args[1], "")).size());
  if (args[0].try_as<ArrayBuffer>() == nullptr && args[0].try_as<ArrayBufferView>() == nullptr) {
    return throw_invalid_argument(vm, "string", "of type string or an instance of Buffer or ArrayBuffer", args[0]);
  }
  return get_named(vm, args[0], "byteLength");
}

Result<Value> buffer_is_buffer(Vm& vm, Arguments args) {
  return Value::boolean(args[0].is_object() && inherits_from(vm, args[0].as_object(), kBuffer));
}

Result<Value> buffer_is_encoding(Vm& /*vm*/, Arguments args) {
  return Value::boolean(args[0].is_string() && find_encoding(args[0].as_string()->to_utf8()));
}

Value order_of(std::string_view left, std::string_view right) {
  return Value::integer(std::clamp(left.compare(right), -1, 1));
}

Result<Value> buffer_compare_two(Vm& vm, Arguments args) {
  const TypedArray* left = TRY(require_bytes(vm, args[0], "buf1"));
  const TypedArray* right = TRY(require_bytes(vm, args[1], "buf2"));
  TRY(vm.spend(left->length() / 8));
  return order_of(bytes_of(left), bytes_of(right));
}

// The variant says whether it asks only for equality.
Result<Value> buffer_compare(Vm& vm, Arguments args) {
  const bool is_equals = args.variant() != 0;
  const TypedArray* target = TRY(require_bytes(vm, args[0], is_equals ? "otherBuffer" : "target"));
  const std::string other = TRY(bytes_between(vm, target, args[1], args[2]));
  const std::string own = TRY(bytes_between(vm, TRY(this_as<TypedArray>(vm, args)), args[3], args[4]));
  return is_equals ? Value::boolean(own == other) : order_of(own, other);
}

Result<Value> buffer_to_string(Vm& vm, Arguments args) {
  const Encoding encoding = TRY(to_encoding(vm, args[0]));
  return decode_bytes(vm, TRY(bytes_between(vm, TRY(this_as<TypedArray>(vm, args)), args[1], args[2])), encoding);
}

Result<Value> buffer_to_json(Vm& vm, Arguments args) {
  const ValueList* data = TRY(list_from_array_like(vm, args.this_value()));
  return make_record(vm, {{"type", vm.string("Buffer")}, {"data", Array::make(vm, data->items())}});
}

Result<Value> buffer_inspect(Vm& vm, Arguments args) {
  constexpr size_t kMostBytes = 50;
  TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  if (!TRY(printed_keys(vm, buffer, false))->empty()) return vm.refuse("Printing a Buffer that has properties");
  const size_t shown = std::min(buffer->length(), kMostBytes);
  const auto rest = static_cast<double>(buffer->length() - shown);
  return vm.string(format_text("<Buffer {}{}>", bytes_to_hex(buffer->bytes().first(shown), " "),
                               rest > 0 ? " ... " + count_of(rest, "more byte") : ""));
}

Result<Value> buffer_subarray(Vm& vm, Arguments args) {
  const TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  const size_t size = buffer->length();
  const auto start = static_cast<size_t>(TRY(to_relative_index(vm, args[0], size, 0)));
  const auto end = static_cast<size_t>(TRY(to_relative_index(vm, args[1], size, size)));
  return make_buffer_view(vm, buffer->buffer, buffer->byte_offset + start, std::max(start, end) - start);
}

Result<Value> buffer_copy(Vm& vm, Arguments args) {
  const TypedArray* target = TRY(require_bytes(vm, args[0], "target"));
  const size_t offset = TRY(to_position(vm, args[1], target->length(), 0));
  const std::string bytes = TRY(bytes_between(vm, TRY(this_as<TypedArray>(vm, args)), args[2], args[3]));
  return Value::number(overwrite(target, offset, bytes));
}

// `write`, `fill` and `indexOf` take up to two numbers after their first argument, and then an encoding.
struct TrailingArguments {
  Value first;
  Value second;
  Value encoding;

  explicit TrailingArguments(Arguments args) {
    Value* numbers[] = {&first, &second};
    for (uint32_t index = 1; index <= 3 && encoding.is_undefined(); ++index) {
      (args[index].is_string() || index == 3 ? encoding : *numbers[index - 1]) = args[index];
    }
  }
};

Result<size_t> validate_offset(Vm& vm, Value value, const char* name, size_t most, size_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  return static_cast<size_t>(TRY(validate_integer(vm, value, name, 0, static_cast<double>(most))));
}

Result<Value> buffer_write(Vm& vm, Arguments args) {
  const TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  const TrailingArguments rest(args);
  const size_t size = buffer->length();
  const size_t offset = TRY(validate_offset(vm, rest.first, "offset", size, 0));
  const size_t room = std::min(TRY(validate_offset(vm, rest.second, "length", size, size)), size - offset);
  if (!args[0].is_string())
    return throw_node_error(vm, kTypeError, "ERR_INVALID_ARG_TYPE", "argument must be a string");
  const Encoding encoding = TRY(to_encoding(vm, rest.encoding));
  std::string bytes = TRY(encode_text(vm, args[0].as_string(), encoding)).substr(0, room);
  if (encoding == Encoding::Utf8 || encoding == Encoding::Utf16) bytes.resize(whole_characters_size(bytes, encoding));
  return Value::number(overwrite(buffer, offset, bytes));
}

Result<Value> buffer_fill(Vm& vm, Arguments args) {
  TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  const TrailingArguments rest(args);
  const size_t start = TRY(validate_offset(vm, rest.first, "offset", INT32_MAX, 0));
  const size_t end = TRY(validate_offset(vm, rest.second, "end", buffer->length(), buffer->length()));
  return fill(vm, buffer, TRY(to_pattern(vm, args[0], rest.encoding)), start, end);
}

enum class Search : uint8_t { IndexOf, LastIndexOf, Includes };

Result<Value> buffer_search(Vm& vm, Arguments args) {
  const TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  const auto search = static_cast<Search>(args.variant());
  const bool is_backwards = search == Search::LastIndexOf;
  const TrailingArguments rest(args);
  const std::string wanted = TRY(to_pattern(vm, args[0], rest.encoding));
  const size_t size = buffer->length();
  const auto start = static_cast<size_t>(TRY(to_relative_index(vm, rest.first, size, is_backwards ? size : 0)));
  const size_t index = is_backwards ? bytes_of(buffer).rfind(wanted, start) : bytes_of(buffer).find(wanted, start);
  const bool is_found = index != std::string_view::npos;
  TRY(vm.spend((is_found && !is_backwards ? index - start : size) / 4));
  if (search == Search::Includes) return Value::boolean(is_found);
  return is_found ? Value::number(index) : Value::integer(-1);
}

Object* make_buffer_prototype(Vm& vm, Shape* shape) {
  auto* prototype = vm.make<Object>(shape);
  install(vm, prototype, kBufferNumberMethods, "Buffer", true);
  return prototype;
}

constexpr Member kStatics[] = {
    method("from", buffer_from, 3),
    method("of", buffer_of, 0),
    method("alloc", buffer_alloc, 3),
    method("allocUnsafe", buffer_alloc, 1),
    method("isBuffer", buffer_is_buffer, 1),
    method("compare", buffer_compare_two, 2),
    method("isEncoding", buffer_is_encoding, 1),
    method("concat", buffer_concat, 2),
    method("byteLength", buffer_byte_length, 2),
    unsupported(kRealBufferClassNames),
};

constexpr Member kPrototype[] = {
    method("copy", buffer_copy, 4),
    method("toString", buffer_to_string, 3),
    method("equals", buffer_compare, 1).with(true),
    method("@@nodejs.util.inspect.custom", buffer_inspect, 2, "inspect"),
    method("compare", buffer_compare, 5).with(false),
    method("indexOf", buffer_search, 3).with(Search::IndexOf),
    method("lastIndexOf", buffer_search, 3).with(Search::LastIndexOf),
    method("includes", buffer_search, 3).with(Search::Includes),
    method("fill", buffer_fill, 4),
    method("write", buffer_write, 4),
    method("toJSON", buffer_to_json, 0),
    method("subarray", buffer_subarray, 2),
    method("slice", buffer_subarray, 2),
    method("toLocaleString", buffer_to_string, 3, "toString"),
    unsupported(kRealBufferPrototypeNames),
};

constexpr Member kModuleMembers[] = {
    builtin_member("Buffer", kBuffer),
    made("btoa", [](Vm& vm, Object*) { return read_global(vm, "btoa"); }),
    made("atob", [](Vm& vm, Object*) { return read_global(vm, "atob"); }),
    unsupported(kRealBufferModuleNames),
};

}  // namespace

constinit const Builtin kBuffer{.name = "Buffer",
                                .constructor = buffer_constructor,
                                .length = 3,
                                .parent = &typed_array_builtin(ElementType::Uint8),
                                .statics = kStatics,
                                .prototype = kPrototype,
                                .is_enumerable = true,
                                .make_prototype = make_buffer_prototype};
constinit const Builtin kBufferModule{.name = "buffer", .statics = kModuleMembers, .is_enumerable = true};

Value make_buffer_view(Vm& vm, ArrayBuffer* buffer, size_t offset, size_t size) {
  return vm.make<TypedArray>(vm, vm.shape_of(kBuffer), ElementType::Uint8, buffer, offset, size);
}

Result<TypedArray*> make_buffer(Vm& vm, std::string_view bytes) {
  TypedArray* buffer = TRY(allocate(vm, static_cast<double>(bytes.size())));
  overwrite(buffer, 0, bytes);
  return buffer;
}

}  // namespace loopscope
