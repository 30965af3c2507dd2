#include "hosts/common/text_coding.h"

#include "builtins/typed_array.h"
#include "hosts/common/ascii.h"
#include "hosts/common/shared_surface.h"
#include "support/utf.h"

namespace loopscope {
namespace {

Result<Value> construct_encoder(Vm& vm, Arguments args) {
  return Record::make(vm, TRY(begin_construction(vm, args, kTextEncoder)), {{"encoding", vm.string("utf-8")}});
}

Result<Value> encode(Vm& vm, Arguments args) {
  TRY(receiver<Record>(vm, args));
  return make_byte_array(vm, args[0].is_undefined() ? "" : TRY(to_utf8(vm, args[0])));
}

Result<Value> construct_decoder(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kTextDecoder));
  const std::string label = args[0].is_undefined() ? "utf-8" : ascii_lower_case(TRY(to_utf8(vm, args[0])));
  if (label != "utf-8" && label != "utf8") return vm.refuse(format_text("Decoding \"{}\"", label));
  return Record::make(vm, shape,
                      {{"encoding", vm.string("utf-8")},
                       {"fatal", Value::boolean(TRY(read_flag(vm, args[1], "fatal")))},
                       {"ignoreBOM", Value::boolean(TRY(read_flag(vm, args[1], "ignoreBOM")))}});
}

Result<Value> decode(Vm& vm, Arguments args) {
  Object* settings = TRY(receiver<Record>(vm, args))->fields;
  if (TRY(read_flag(vm, args[1], "stream"))) return vm.refuse("Decoding a stream");
  const std::optional<std::string> bytes = args[0].is_undefined() ? "" : bytes_of_buffer_source(args[0]);
  if (!bytes) return throw_wrong_argument(vm, args, 0, "ArrayBuffer");
  TRY(vm.spend(bytes->size() * 4));
  std::u16string text = to_utf16(*bytes);
  if (TRY(read_flag(vm, settings, "fatal")) && to_utf8(text) != *bytes) {
    return throw_web_type_error(vm, "The encoded data was not valid.", "ERR_ENCODING_INVALID_ENCODED_DATA",
                                "The encoded data was not valid for encoding utf-8");
  }
  if (text.starts_with(u'\uFEFF') && !TRY(read_flag(vm, settings, "ignoreBOM"))) text.erase(0, 1);
  return vm.string(text);
}

constexpr Member kEncoderMembers[] = {record_field("encoding"), method("encode", encode, 0)};
constexpr Member kDecoderMembers[] = {record_field("encoding"), record_field("fatal"), record_field("ignoreBOM"),
                                      method("decode", decode, 0)};

}  // namespace

constinit const Builtin kTextEncoder =
    web_interface<surface::kTextEncoder, kEncoderMembers>(nullptr, construct_encoder);
constinit const Builtin kTextDecoder =
    web_interface<surface::kTextDecoder, kDecoderMembers>(nullptr, construct_decoder);

std::optional<std::string> bytes_of_buffer_source(Value value) {
  const auto* buffer = value.try_as<ArrayBuffer>();
  const auto* view = value.try_as<ArrayBufferView>();
  if (buffer == nullptr && view == nullptr) return std::nullopt;
  const std::span<const uint8_t> bytes = buffer != nullptr ? buffer->bytes() : view->bytes();
  return std::string(bytes.begin(), bytes.end());
}

Result<Value> make_byte_array(Vm& vm, std::string_view bytes) {
  TRY(vm.spend(bytes.size()));
  TypedArray* array = TRY(TypedArray::make(vm, ElementType::Uint8, static_cast<double>(bytes.size())));
  std::ranges::copy(bytes, array->bytes().begin());
  return array;
}

}  // namespace loopscope
