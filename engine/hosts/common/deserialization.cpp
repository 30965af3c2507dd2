// Makes values of what structured_clone.cpp wrote.
#include <cstring>

#include "builtins/collection.h"
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/blob.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/message_port.h"
#include "hosts/common/shared_memory.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerValue = 20;

using Tag = Serialized::Tag;

// It nests no deeper than the serializer could.
class Deserializer {
 public:
  Deserializer(Vm& vm, const Serialized& serialized, const Array* ports)
      : vm(vm), serialized_(serialized), objects_(vm.make<ValueList>()) {
    for (const Value port : ports->elements()) objects_->push(vm.heap, port);
  }

  Result<Value> read() {
    const auto tag = take<Tag>();
    if (tag == Tag::Immediate) return take<Value>();
    if (tag == Tag::BigInt) return BigInt::make(vm, serialized_.bigints[bigint_count_++]);
    if (tag == Tag::Seen) return objects_->at(take<uint32_t>());
    if (tag == Tag::String) {
      const bool is_latin1 = take<bool>();
      const std::span<const uint8_t> bytes = TRY(take_bytes());
      return String::make(vm, {bytes.data(), static_cast<uint32_t>(bytes.size() / (is_latin1 ? 1 : 2)), is_latin1});
    }
    const uint32_t number = objects_->size();
    objects_->push(vm.heap, Value::undefined());
    Object* object = TRY(make_object(tag));
    objects_->items()[number] = object;
    if (tag <= Tag::Error) TRY(fill(object, tag));
    return object;
  }

 private:
  template <class T>
  T take() {
    T value;
    std::memcpy(&value, serialized_.bytes.data() + position_, sizeof value);
    position_ += sizeof value;
    return value;
  }

  Result<std::span<const uint8_t>> take_bytes() {
    const auto size = take<size_t>();
    position_ += (position_ % 2) + size;
    TRY(vm.spend(size / 8));
    return std::span(reinterpret_cast<const uint8_t*>(serialized_.bytes.data()) + position_ - size, size);
  }

  // One that can hold other objects is still empty.
  Result<Object*> make_object(Tag tag) {
    switch (tag) {
      case Tag::Object: return Object::make(vm);
      case Tag::Array: return Array::make_with_length(vm, take<uint32_t>());
      case Tag::Collection: return Collection::make(vm, take<Collection::Form>());
      case Tag::Error: {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the address of a constant.
        const auto* type = reinterpret_cast<const Builtin*>(take<uintptr_t>());
        if (const auto place = take<Place>(); vm.stack.is_empty()) vm.blame(place);
        return vm.make<ErrorObject>(vm, vm.shape_of(*type));
      }
      case Tag::Date: return Date::make(vm, take<double>());
      case Tag::Boxed: return to_object(vm, TRY(read()));
      case Tag::Buffer: {
        const auto limit = take<std::optional<uint64_t>>();
        ArrayBuffer* buffer = TRY(ArrayBuffer::copy_of(vm, TRY(take_bytes())));
        buffer->max_byte_length = limit;
        return buffer;
      }
      case Tag::SharedBuffer: return adopt_shared_memory(vm, serialized_.memories[memory_count_++]);
      case Tag::DataView:
      case Tag::TypedArray:
        return make_view(tag == Tag::TypedArray ? take<ElementType>() : std::optional<ElementType>());
      default: break;
    }
    String* first = TRY(read()).as_string();
    String* second = TRY(read()).as_string();
    if (tag == Tag::RegExp) return RegExp::make(vm, first, second);
    if (tag == Tag::Blob) return vm.make<Blob>(vm.shape_of(kBlob), first, second);
    return DomException::make(vm, first->to_utf8(), second->to_utf8());
  }

  Result<Object*> make_view(std::optional<ElementType> type) {
    const auto offset = take<size_t>();
    const auto length = take<std::optional<size_t>>();
    auto* buffer = TRY(read()).as<ArrayBuffer>();
    if (!type) return vm.make<DataView>(vm.shape_of(kDataView), buffer, offset, length);
    return vm.make<TypedArray>(vm, vm.shape_of(typed_array_builtin(*type)), *type, buffer, offset, length);
  }

  Result<void> fill(Object* object, Tag tag) {
    while (static_cast<Tag>(serialized_.bytes[position_]) != Tag::End) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerValue));
      const Value first = TRY(read());
      if (auto* collection = object->try_as<Collection>()) {
        collection->table.set(vm, first, collection->is_map() ? TRY(read()) : Value::empty());
        continue;
      }
      const PropertyKey key = TRY(to_property_key(vm, first));
      const Value value = TRY(read());
      if (tag == Tag::Error) {
        object->define(vm, key, value, kHiddenAttributes);
      } else {
        TRY(create_data_property(vm, object, key, value));
      }
    }
    ++position_;
    return {};
  }

  Vm& vm;
  const Serialized& serialized_;
  ValueList* objects_;  // By number.
  size_t position_ = 0;
  size_t bigint_count_ = 0;
  size_t memory_count_ = 0;
};

}  // namespace

Result<Cloned> deserialize(Vm& vm, const Serialized& serialized) {
  Array* ports = Array::make(vm);
  for (const std::shared_ptr<PortEnd>& end : serialized.ports) ports->push(vm.heap, MessagePort::adopt(vm, end));
  Deserializer deserializer(vm, serialized, ports);
  return Cloned{TRY(deserializer.read()), ports};
}

}  // namespace loopscope
