#include "builtins/array_buffer.h"

#include <algorithm>
#include <cstring>

#include "builtins/receiver.h"

namespace loopscope {
namespace {

// Real runtimes fail well before this; a smaller size that is still too big meets the limit on memory.
constexpr double kUnallocatable = 0x1p38;

constexpr const char* kInvalidLength = "Invalid array buffer length";

Result<Value> buffer_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  const uint64_t length = TRY(to_index(vm, args[0], kInvalidLength));
  const Value option = args[1].is_object() ? TRY(get(vm, args[1], vm.key("maxByteLength"))) : Value::undefined();
  std::optional<uint64_t> limit;
  if (!option.is_undefined()) {
    constexpr const char* kInvalidLimit = "Invalid array buffer max length";
    limit = TRY(to_index(vm, option, kInvalidLimit));
    if (length > *limit) return vm.throw_range_error(kInvalidLimit);
  }
  Shape* shape = TRY(shape_for_new(vm, args, kArrayBuffer));
  ArrayBuffer* buffer = TRY(ArrayBuffer::make(vm, static_cast<double>(length), shape));
  buffer->max_byte_length = limit;
  return buffer;
}

Result<Value> is_view(Vm& /*vm*/, Arguments args) {
  return Value::boolean(args[0].try_as<ArrayBufferView>() != nullptr);
}

enum class Field : uint8_t { ByteLength, MaxByteLength, Resizable, Detached };

Result<Value> get_field(Vm& vm, Arguments args) {
  const ArrayBuffer* buffer = TRY(this_as<ArrayBuffer>(vm, args));
  const auto field = static_cast<Field>(args.variant());
  if (field == Field::Resizable) return Value::boolean(buffer->max_byte_length.has_value());
  if (field == Field::Detached) return Value::boolean(buffer->is_detached());
  const size_t length = buffer->bytes().size();
  return Value::number(field == Field::ByteLength || buffer->is_detached() ? length
                                                                           : buffer->max_byte_length.value_or(length));
}

Result<void> require_attached(Vm& vm, Arguments args, const ArrayBuffer* buffer) {
  return buffer->is_detached() ? throw_detached(vm, method_name(args)) : Result<void>();
}

Result<Value> slice(Vm& vm, Arguments args) {
  ArrayBuffer* buffer = TRY(this_as<ArrayBuffer>(vm, args));
  TRY(require_attached(vm, args, buffer));
  const uint64_t length = buffer->bytes().size();
  const uint64_t start = TRY(to_relative_index(vm, args[0], length, 0));
  const uint64_t end = std::max(start, TRY(to_relative_index(vm, args[1], length, length)));
  const Value made =
      TRY(construct(vm, TRY(species_constructor(vm, buffer, kArrayBuffer)), {Value::number(end - start)}));
  auto* copy = made.try_as<ArrayBuffer>();
  if (copy == nullptr)
    return vm.throw_type_error("Method {} called on incompatible receiver {}", method_name(args), made);
  TRY(require_attached(vm, args, copy));
  if (copy == buffer) return vm.throw_type_error("ArrayBuffer subclass returned this from species constructor");
  if (copy->bytes().size() < end - start) {
    return vm.throw_type_error("ArrayBuffer subclass returned too short buffer from species constructor");
  }
  TRY(require_attached(vm, args, buffer));
  const std::span<const uint8_t> kept = buffer->bytes().first(std::min<uint64_t>(end, buffer->bytes().size()));
  if (start < kept.size()) std::ranges::copy(kept.subspan(start), copy->bytes().begin());
  return copy;
}

Result<Value> resize(Vm& vm, Arguments args) {
  constexpr const char* kInvalid = "ArrayBuffer.prototype.resize: Invalid length parameter";
  ArrayBuffer* buffer = TRY(this_as<ArrayBuffer>(vm, args));
  if (!buffer->max_byte_length) return throw_incompatible_receiver(vm, args);
  const uint64_t length = TRY(to_index(vm, args[0], kInvalid));
  TRY(require_attached(vm, args, buffer));
  if (length > buffer->max_byte_length) return vm.throw_range_error(kInvalid);
  TRY(buffer->resize(vm, static_cast<double>(length)));
  return Value::undefined();
}

enum class Resizability : uint8_t { Kept, Dropped };

Result<Value> transfer(Vm& vm, Arguments args) {
  ArrayBuffer* buffer = TRY(this_as<ArrayBuffer>(vm, args));
  const uint64_t length = args[0].is_undefined() ? buffer->bytes().size() : TRY(to_index(vm, args[0], kInvalidLength));
  TRY(require_attached(vm, args, buffer));
  std::optional<uint64_t> limit;
  if (static_cast<Resizability>(args.variant()) == Resizability::Kept) limit = buffer->max_byte_length;
  if (length > limit.value_or(length)) return vm.throw_range_error(kInvalidLength);
  ArrayBuffer* heir = TRY(ArrayBuffer::make(vm, static_cast<double>(length)));
  heir->max_byte_length = limit;
  std::copy_n(buffer->bytes().begin(), std::min(heir->bytes().size(), buffer->bytes().size()), heir->bytes().begin());
  buffer->detach();
  return heir;
}

constexpr Member kStatics[] = {method("isView", is_view, 1), accessor("@@species", return_this)};

constexpr Member kPrototype[] = {
    accessor("byteLength", get_field).with(Field::ByteLength),
    method("slice", slice, 2),
    accessor("maxByteLength", get_field).with(Field::MaxByteLength),
    accessor("resizable", get_field).with(Field::Resizable),
    method("resize", resize, 1),
    method("transfer", transfer, 0).with(Resizability::Kept),
    method("transferToFixedLength", transfer, 0).with(Resizability::Dropped),
    accessor("detached", get_field).with(Field::Detached),
    to_string_tag("ArrayBuffer"),
};

}  // namespace

constinit const Members kBufferMembers = Members(kPrototype).first(3);

constinit const Builtin kArrayBuffer{.name = "ArrayBuffer",
                                     .constructor = buffer_constructor,
                                     .length = 1,
                                     .statics = kStatics,
                                     .prototype = kPrototype};

Result<ArrayBuffer*> ArrayBuffer::make(Vm& vm, double byte_length, Shape* shape) {
  auto* buffer = vm.make<ArrayBuffer>(shape != nullptr ? shape : vm.shape_of(kArrayBuffer));
  TRY(buffer->resize(vm, byte_length));
  return buffer;
}

Result<ArrayBuffer*> ArrayBuffer::copy_of(Vm& vm, std::span<const uint8_t> bytes) {
  ArrayBuffer* buffer = TRY(make(vm, static_cast<double>(bytes.size())));
  std::ranges::copy(bytes, buffer->bytes_);
  return buffer;
}

void ArrayBuffer::detach() {
  bytes_ = nullptr;
  size_ = capacity_ = 0;
  is_detached_ = true;
}

Result<void> ArrayBuffer::resize(Vm& vm, double byte_length) {
  if (byte_length >= kUnallocatable) return vm.throw_range_error("Array buffer allocation failed");
  if (byte_length > static_cast<double>(capacity_)) {
    // A buffer that has grown once is likely to grow again.
    const double capacity = std::max(byte_length, static_cast<double>(capacity_) * 1.5);
    if (capacity > INT32_MAX) return vm.stop(Stop::Reason::MemoryLimit);
    TRY(vm.reserve_memory(capacity));
    auto* bytes = static_cast<uint8_t*>(vm.heap.allocate(static_cast<size_t>(capacity)));
    std::copy_n(bytes_, size_, bytes);
    bytes_ = bytes;
    capacity_ = static_cast<size_t>(capacity);
  }
  const auto size = static_cast<size_t>(byte_length);
  const size_t added = size - std::min(size, size_);
  if (added > 0) std::memset(bytes_ + size_, 0, added);
  size_ = size;
  return vm.spend(added / 8);
}

void ArrayBuffer::trace(Marker& marker) {
  Object::trace(marker);
  if (capacity_ > 0) marker.mark_buffer(bytes_, capacity_);
  if (shared != nullptr) marker.mark_external(size_ / static_cast<size_t>(shared.use_count()));
}

void ArrayBufferView::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(buffer);
}

Result<uint64_t> to_index(Vm& vm, Value value, const char* message) {
  const double index = TRY(to_integer_or_infinity(vm, value));
  if (index < 0 || index > kMaxSafeInteger) return vm.throw_range_error(message, value);
  return static_cast<uint64_t>(index);
}

Thrown throw_detached(Vm& vm, std::string_view operation) {
  return vm.throw_type_error("Cannot perform {} on a detached ArrayBuffer", operation);
}

}  // namespace loopscope
