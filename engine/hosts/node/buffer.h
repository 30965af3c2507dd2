// https://nodejs.org/api/buffer.html. Bytes travel through the Node host as `std::string`s.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "builtins/typed_array.h"

namespace loopscope {

extern const Builtin kBuffer;
extern const Members kBufferNumberMethods;

enum class Encoding : uint8_t { Utf8, Utf16, Latin1, Ascii, Base64, Base64Url, Hex };

// Empty for a name that Node does not know.
std::optional<Encoding> find_encoding(std::string name);
const char* name_of(Encoding encoding);
// UTF-8 for undefined.
Result<Encoding> to_encoding(Vm& vm, Value name);

Result<std::string> encode_text(Vm& vm, String* text, Encoding encoding);
Result<Value> decode_bytes(Vm& vm, std::string_view view, Encoding encoding);
// How many of the bytes can be decoded without cutting a character in two.
size_t whole_characters_size(std::string_view bytes, Encoding encoding);

// Any call may move them.
inline std::string_view bytes_of(const ArrayBufferView* view) {
  return {reinterpret_cast<const char*>(view->bytes().data()), view->bytes().size()};
}
Result<TypedArray*> make_buffer(Vm& vm, std::string_view bytes);
// A Buffer that shares the memory.
Value make_buffer_view(Vm& vm, ArrayBuffer* buffer, size_t offset, size_t size);
// The bytes of a string or of a view. Anything else throws, naming the parameter.
Result<std::string> to_bytes(Vm& vm, Value data, Value encoding, std::string_view name);

}  // namespace loopscope
