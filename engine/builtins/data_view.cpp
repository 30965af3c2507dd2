// https://tc39.es/ecma262/#sec-dataview-objects
#include <algorithm>
#include <array>

#include "builtins/array_buffer.h"
#include "builtins/receiver.h"

namespace loopscope {
namespace {

constexpr const char* kBadOffset = "Start offset {} is outside the bounds of the buffer";
constexpr const char* kBadLength = "Invalid DataView length {}";
constexpr const char* kOutside = "Offset is outside the bounds of the DataView";

Result<void> check_extent(Vm& vm, const ArrayBuffer* buffer, uint64_t offset, uint64_t length) {
  if (buffer->is_detached()) return throw_detached(vm, "DataView constructor");
  if (offset > buffer->bytes().size()) return vm.throw_range_error(kBadOffset, offset);
  if (offset + length > buffer->bytes().size()) return vm.throw_range_error(kBadLength, length);
  return {};
}

Result<Value> view_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  auto* buffer = args[0].try_as<ArrayBuffer>();
  if (buffer == nullptr) return vm.throw_type_error("First argument to DataView constructor must be an ArrayBuffer");
  const uint64_t offset = TRY(to_index(vm, args[1], kBadOffset));
  TRY(check_extent(vm, buffer, offset, 0));
  std::optional<size_t> length;
  if (!args[2].is_undefined()) {
    const uint64_t wanted = TRY(to_index(vm, args[2], kBadLength));
    TRY(check_extent(vm, buffer, offset, wanted));
    length = static_cast<size_t>(wanted);
  }
  Shape* shape = TRY(shape_for_new(vm, args, kDataView));
  TRY(check_extent(vm, buffer, offset, length.value_or(0)));
  return vm.make<DataView>(shape, buffer, static_cast<size_t>(offset), length);
}

Result<Value> get_buffer(Vm& vm, Arguments args) { return TRY(this_as<DataView>(vm, args))->buffer; }

enum class Extent : uint8_t { Length, Offset };

Result<Value> get_extent(Vm& vm, Arguments args) {
  const DataView* view = TRY(this_as<DataView>(vm, args));
  if (view->is_out_of_bounds()) return throw_detached(vm, format_text("get {}", method_name(args)));
  return Value::number(static_cast<Extent>(args.variant()) == Extent::Length ? view->bytes().size()
                                                                             : view->byte_offset);
}

Result<std::span<uint8_t>> bytes_at(Vm& vm, Arguments args, const DataView* view, uint64_t index) {
  if (view->is_out_of_bounds()) return throw_detached(vm, method_name(args));
  const uint32_t size = element_size(static_cast<ElementType>(args.variant()));
  if (index + size > view->bytes().size()) return vm.throw_range_error(kOutside);
  return view->bytes().subspan(index, size);
}

Result<Value> read(Vm& vm, Arguments args) {
  const DataView* view = TRY(this_as<DataView>(vm, args));
  const std::span<uint8_t> bytes = TRY(bytes_at(vm, args, view, TRY(to_index(vm, args[0], kOutside))));
  std::array<uint8_t, 8> reversed{};
  std::ranges::reverse_copy(bytes, reversed.begin());
  return load_element(vm, static_cast<ElementType>(args.variant()),
                      to_boolean(args[1]) ? bytes.data() : reversed.data());
}

Result<Value> write(Vm& vm, Arguments args) {
  const auto type = static_cast<ElementType>(args.variant());
  const DataView* view = TRY(this_as<DataView>(vm, args));
  const uint64_t index = TRY(to_index(vm, args[0], kOutside));
  const Value element = TRY(to_element(vm, type, args[1]));
  const std::span<uint8_t> bytes = TRY(bytes_at(vm, args, view, index));
  store_element(type, bytes.data(), element);
  if (!to_boolean(args[2])) std::ranges::reverse(bytes);
  return Value::undefined();
}

#define LOOPSCOPE_ACCESS(type) \
  method("get" #type, read, 1).with(ElementType::type), method("set" #type, write, 2).with(ElementType::type)

constexpr Member kPrototype[] = {
    accessor("buffer", get_buffer),
    accessor("byteLength", get_extent).with(Extent::Length),
    accessor("byteOffset", get_extent).with(Extent::Offset),
    LOOPSCOPE_ACCESS(Int8),
    LOOPSCOPE_ACCESS(Uint8),
    LOOPSCOPE_ACCESS(Int16),
    LOOPSCOPE_ACCESS(Uint16),
    LOOPSCOPE_ACCESS(Int32),
    LOOPSCOPE_ACCESS(Uint32),
    LOOPSCOPE_ACCESS(Float32),
    LOOPSCOPE_ACCESS(Float64),
    LOOPSCOPE_ACCESS(BigInt64),
    LOOPSCOPE_ACCESS(BigUint64),
    LOOPSCOPE_ACCESS(Float16),
    to_string_tag("DataView"),
};

#undef LOOPSCOPE_ACCESS

}  // namespace

constinit const Builtin kDataView{
    .name = "DataView", .constructor = view_constructor, .length = 1, .prototype = kPrototype};

}  // namespace loopscope
