// The half that reads a program's values. deserialization.cpp makes new ones.
#include "hosts/common/structured_clone.h"

#include <unordered_map>

#include "builtins/collection.h"
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/blob.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/message_port.h"
#include "runtime/proxy.h"
#include "runtime/unsupported.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerValue = 20;

using Tag = Serialized::Tag;

// Writes a graph of objects, each only once. They are numbered in the order that they are met.
class Serializer {
 public:
  explicit Serializer(Vm& vm) : vm(vm), seen_(vm.make<ValueList>()) {}

  void remember(Object* object) {
    numbers_[object] = seen_->size();
    seen_->push(vm.heap, object);
  }
  bool knows(Object* object) const { return numbers_.contains(object); }

  Result<void> write(Value value) {
    if (value.is_symbol()) return refuse_to_clone(format_text("{}", value));
    if (value.is_string()) return write_text(value.as_string()->view(vm));
    if (value.is_bigint()) {
      TRY(vm.spend(value.as_bigint()->value().bit_length() / 4));
      result.bigints.push_back(value.as_bigint()->value());
      return put(Tag::BigInt);
    }
    if (!value.is_object()) return put(Tag::Immediate, value);
    Object* object = value.as_object();
    if (const auto found = numbers_.find(object); found != numbers_.end()) return put(Tag::Seen, found->second);
    const RecursionGuard guard(vm, 2);
    TRY(guard.check());
    remember(object);
    return write_object(object);
  }

  Serialized result;

 private:
  template <class... Parts>
  Result<void> put(const Parts&... parts) {
    (result.bytes.append(reinterpret_cast<const char*>(&parts), sizeof parts), ...);
    return {};
  }

  Result<void> put_bytes(const void* bytes, size_t size) {
    TRY(vm.reserve_memory(static_cast<double>(result.bytes.size()) + static_cast<double>(size)));
    TRY(put(size));
    result.bytes.resize(result.bytes.size() + (result.bytes.size() % 2));  // UTF-16 text is read in place.
    if (size > 0) result.bytes.append(static_cast<const char*>(bytes), size);
    return vm.spend(size / 8);
  }

  Result<void> write_text(StringView text) {
    TRY(put(Tag::String, text.is_latin1()));
    return text.visit([&](auto units) { return put_bytes(units.data(), units.size_bytes()); });
  }

  Result<void> write_object(Object* object) {
    if (auto* collection = object->try_as<Collection>(); collection != nullptr && !collection->is_weak())
      return write_collection(collection);
    if (auto* array = object->try_as<Array>()) {
      TRY(put(Tag::Array, array->length()));
      return write_properties(array);
    }
    if (const auto* date = object->try_as<Date>()) return put(Tag::Date, date->time);
    if (const auto* regexp = object->try_as<RegExp>())
      return write_pair(Tag::RegExp, regexp->compiled->source, vm.string(regexp->flags().letters()));
    if (const auto* boxed = object->try_as<PrimitiveObject>(); boxed != nullptr && !boxed->primitive().is_symbol()) {
      TRY(put(Tag::Boxed));
      return write(boxed->primitive());
    }
    if (const auto* error = object->try_as<DomException>())
      return write_pair(Tag::DomException, error->name, error->message);
    if (const auto* blob = object->try_as<Blob>()) return write_pair(Tag::Blob, blob->bytes, blob->type);
    if (auto* buffer = object->try_as<ArrayBuffer>()) return write_buffer(buffer);
    if (const auto* view = object->try_as<ArrayBufferView>()) {
      const auto* typed = object->try_as<TypedArray>();
      TRY(typed != nullptr ? put(Tag::TypedArray, typed->type) : put(Tag::DataView));
      TRY(put(view->byte_offset, view->fixed_byte_length));
      return write(view->buffer);
    }
    if (auto* error = object->try_as<ErrorObject>()) return write_error(error);
    TRY(require_ordinary(object));
    TRY(put(Tag::Object));
    return write_properties(object);
  }

  Thrown refuse_to_clone(std::string_view what) {
    return throw_web_error(vm, "DataCloneError", format_text("{} could not be cloned.", what));
  }

  Result<void> require_ordinary(Object* object) {
    if (auto* unsupported = object->try_as<Unsupported>()) return vm.refuse(unsupported->name());
    if (object->is_callable()) return refuse_to_clone(to_utf8(source_text_of(object)));
    if (object->is<MessagePort>()) {
      return throw_web_error(vm, "DataCloneError", "A MessagePort could not be cloned because it was not transferred.",
                             "Object that needs transfer was found in message but not listed in transferList");
    }
    if (object->is<HostObject>()) {
      return throw_web_error(vm, "DataCloneError", constructor_name_of(object) + " object could not be cloned.",
                             "Cannot clone object of unsupported type.");
    }
    if (object->is<Proxy>()) return refuse_to_clone("#<Object>");
    if (object->kind() != CellKind::Other || object->is<Collection>() || object->is<WeakRef>() ||
        object->is<PrimitiveObject>()) {
      return refuse_to_clone(format_text("{}", object));
    }
    return {};
  }

  Result<void> write_pair(Tag tag, String* first, String* second) {
    TRY(put(tag));
    TRY(write(first));
    return write(second);
  }

  Result<void> write_buffer(ArrayBuffer* buffer) {
    if (buffer->is_detached()) return refuse_to_clone("An ArrayBuffer is detached and");
    if (buffer->shared != nullptr) {
      result.memories.push_back(buffer->shared);
      return put(Tag::SharedBuffer);
    }
    TRY(put(Tag::Buffer, buffer->max_byte_length));
    return put_bytes(buffer->bytes().data(), buffer->bytes().size());
  }

  Result<void> write_property(Object* object, PropertyKey key) {
    if (!TRY(has_own_property(vm, object, key))) return {};
    const Value value = TRY(get(vm, object, key));
    TRY(write(key.is_index() ? Value::number(key.as_index()) : Value(key.as_string())));
    return write(value);
  }

  Result<void> write_properties(Object* object) {
    const KeyList* keys = TRY(enumerable_own_keys(vm, object));
    for (const PropertyKey key : keys->items()) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerValue));
      TRY(write_property(object, key));
    }
    return put(Tag::End);
  }

  Result<void> write_collection(Collection* collection) {
    TRY(put(Tag::Collection, collection->form));
    auto* items = vm.make<ValueList>();
    auto cursor = collection->table.begin(vm);
    while (const auto* entry = cursor.next()) {
      items->push(vm.heap, entry->key);
      if (collection->is_map()) items->push(vm.heap, entry->value);
    }
    for (const Value item : items->items()) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerValue));
      TRY(write(item));
    }
    return put(Tag::End);
  }

  // Only the standard type, the message, the stack and the cause survive.
  Result<void> write_error(ErrorObject* error) {
    const std::string name = TRY(to_utf8(vm, TRY(get(vm, error, vm.names.name))));
    const Builtin* type = &kError;
    for (const Builtin* other : {&kEvalError, &kRangeError, &kReferenceError, &kSyntaxError, &kTypeError, &kUriError}) {
      if (name == other->name) type = other;
    }
    TRY(put(Tag::Error, reinterpret_cast<uintptr_t>(type), error->place));
    for (const PropertyKey key : {vm.names.stack, vm.names.message, vm.names.cause}) TRY(write_property(error, key));
    return put(Tag::End);
  }

  Vm& vm;
  ValueList* seen_;  // Keeps the keys of `numbers_` alive.
  std::unordered_map<Object*, uint32_t> numbers_;
};

Result<ValueList*> read_transfer_list(Vm& vm, Value transfer) {
  if (transfer.is_object() && TRY(get_method(vm, transfer, vm.symbols.iterator)).is_undefined()) {
    transfer = TRY(get_option(vm, transfer, "transfer"));
  }
  return transfer.is_nullish() ? vm.make<ValueList>() : iterable_to_list(vm, transfer);
}

}  // namespace

Result<Serialized> serialize(Vm& vm, Value value, Value transfer) {
  const ValueList* transferred = TRY(read_transfer_list(vm, transfer));
  Serializer serializer(vm);
  for (uint32_t index = 0; index < transferred->size(); ++index) {
    const Value item = transferred->at(index);
    const auto* buffer = item.try_as<ArrayBuffer>();
    auto* port = item.try_as<MessagePort>();
    const char* fault = nullptr;
    const char* node_fault = "Found invalid value in transferList.";
    if ((buffer == nullptr || buffer->shared != nullptr) && (port == nullptr || port->channel_name != nullptr)) {
      fault = "Value at index {} does not have a transferable type.";
    } else if (buffer != nullptr && buffer->is_detached()) {
      fault = "ArrayBuffer at index {} is already detached.";
      node_fault = "Cannot transfer object of unsupported type.";
    } else if (port != nullptr && serializer.knows(port)) {
      fault = "Message port at index {} is a duplicate of an earlier port.";
      node_fault = "Transfer list contains duplicate MessagePort";
    } else if (port != nullptr && port->is_transferred()) {
      fault = "Port at index {} is already neutered.";
      node_fault = "MessagePort in transfer list is already detached";
    }
    if (fault != nullptr) return throw_web_error(vm, "DataCloneError", format_text(fault, index), node_fault);
    if (port != nullptr) serializer.remember(port);
  }
  TRY(serializer.write(value));
  for (const Value item : transferred->items()) {
    if (auto* buffer = item.try_as<ArrayBuffer>()) buffer->detach();
    if (auto* port = item.try_as<MessagePort>()) serializer.result.ports.push_back(port->hand_over(vm));
  }
  vm.heap.note_external(serializer.result.bytes.size());
  return std::move(serializer.result);
}

Result<Cloned> clone_value(Vm& vm, Value value, Value transfer) {
  return deserialize(vm, TRY(serialize(vm, value, transfer)));
}

Result<Value> structured_clone(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  return TRY(clone_value(vm, args[0], TRY(get_option(vm, args[1], "transfer")))).value;
}

}  // namespace loopscope
