#include "hosts/common/structured_clone.h"

#include <unordered_map>

#include "builtins/collection.h"
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/message_port.h"
#include "runtime/proxy.h"
#include "runtime/unsupported.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerValue = 40;

// Copies a graph of objects, each only once.
class Cloner {
 public:
  explicit Cloner(Vm& vm) : vm(vm), seen_(vm.make<ValueList>()) {}

  Object* remember(Object* original, Object* copy) {
    seen_->push(vm.heap, original);
    seen_->push(vm.heap, copy);
    return copies_[original] = copy;
  }
  bool knows(Object* original) const { return copies_.contains(original); }

  Result<Value> clone(Value value) {
    if (value.is_symbol()) return refuse_to_clone(format_text("{}", value));
    if (!value.is_object()) return value;
    Object* object = value.as_object();
    if (const auto found = copies_.find(object); found != copies_.end()) return found->second;
    const RecursionGuard guard(vm, 2);
    TRY(guard.check());
    if (auto* collection = object->try_as<Collection>(); collection != nullptr && !collection->is_weak()) {
      return clone_collection(collection);
    }
    if (auto* array = object->try_as<Array>()) {
      return clone_properties(array, TRY(Array::make_with_length(vm, array->length())));
    }
    if (Object* copy = TRY(clone_leaf(object))) return remember(object, copy);
    if (auto* error = object->try_as<ErrorObject>()) return clone_error(error);
    TRY(require_ordinary(object));
    return clone_properties(object, Object::make(vm));
  }

 private:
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

  // For an object that holds no other values of the program's. Null for any other.
  Result<Object*> clone_leaf(Object* object) {
    if (const auto* date = object->try_as<Date>()) return Date::make(vm, date->time);
    if (const auto* regexp = object->try_as<RegExp>()) {
      return RegExp::make(vm, regexp->compiled->source, vm.string(regexp->flags().letters()));
    }
    if (const auto* boxed = object->try_as<PrimitiveObject>(); boxed != nullptr && !boxed->primitive().is_symbol()) {
      return to_object(vm, boxed->primitive());
    }
    if (const auto* exception = object->try_as<DomException>()) {
      return DomException::make(vm, exception->name->to_utf8(), exception->message->to_utf8());
    }
    if (auto* buffer = object->try_as<ArrayBuffer>()) return clone_buffer(buffer);
    if (const auto* view = object->try_as<ArrayBufferView>()) {
      auto* buffer = TRY(clone(view->buffer)).as<ArrayBuffer>();
      const auto* typed = object->try_as<TypedArray>();
      if (typed == nullptr) {
        return vm.make<DataView>(vm.shape_of(kDataView), buffer, view->byte_offset, view->fixed_byte_length);
      }
      return vm.make<TypedArray>(vm, vm.shape_of(typed_array_builtin(typed->type)), typed->type, buffer,
                                 view->byte_offset, view->fixed_byte_length);
    }
    return static_cast<Object*>(nullptr);
  }

  Result<Object*> clone_buffer(ArrayBuffer* buffer) {
    if (buffer->is_detached()) return refuse_to_clone("An ArrayBuffer is detached and");
    ArrayBuffer* copy = TRY(ArrayBuffer::copy_of(vm, buffer->bytes()));
    copy->max_byte_length = buffer->max_byte_length;
    return copy;
  }

  Result<Value> clone_properties(Object* original, Object* copy) {
    remember(original, copy);
    const KeyList* keys = TRY(enumerable_own_keys(vm, original));
    for (const PropertyKey key : keys->items()) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerValue));
      if (!TRY(has_own_property(vm, original, key))) continue;
      TRY(create_data_property(vm, copy, key, TRY(clone(TRY(get(vm, original, key))))));
    }
    return copy;
  }

  Result<Value> clone_collection(Collection* original) {
    Collection* copy = Collection::make(vm, original->form);
    remember(original, copy);
    auto* entries = vm.make<ValueList>();
    auto cursor = original->table.begin(vm);
    while (const auto* entry = cursor.next()) {
      entries->push(vm.heap, entry->key);
      entries->push(vm.heap, original->is_map() ? entry->value : Value::undefined());
    }
    for (uint32_t index = 0; index < entries->size(); index += 2) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerValue));
      const Value key = TRY(clone(entries->at(index)));
      copy->table.set(vm, key, original->is_map() ? TRY(clone(entries->at(index + 1))) : Value::empty());
    }
    return copy;
  }

  // Only the standard type, the message, the stack and the cause survive.
  Result<Value> clone_error(ErrorObject* original) {
    const std::string name = TRY(to_utf8(vm, TRY(get(vm, original, vm.names.name))));
    const Builtin* type = &kError;
    for (const Builtin* other : {&kEvalError, &kRangeError, &kReferenceError, &kSyntaxError, &kTypeError, &kUriError}) {
      if (name == other->name) type = other;
    }
    Object* copy = remember(original, vm.make<ErrorObject>(vm, vm.shape_of(*type)));
    for (const PropertyKey key : {vm.names.stack, vm.names.message, vm.names.cause}) {
      if (!TRY(has_own_property(vm, original, key))) continue;
      copy->define(vm, key, TRY(clone(TRY(get(vm, original, key)))), kHiddenAttributes);
    }
    return copy;
  }

  Vm& vm;
  ValueList* seen_;  // Keeps the keys and values of `copies_` alive.
  std::unordered_map<Object*, Object*> copies_;
};

Result<ValueList*> read_transfer_list(Vm& vm, Value transfer) {
  if (transfer.is_object() && TRY(get_method(vm, transfer, vm.symbols.iterator)).is_undefined()) {
    transfer = TRY(read_option(vm, transfer, "transfer"));
  }
  return transfer.is_nullish() ? vm.make<ValueList>() : iterable_to_list(vm, transfer);
}

}  // namespace

Result<Cloned> clone_value(Vm& vm, Value value, Value transfer) {
  const ValueList* transferred = TRY(read_transfer_list(vm, transfer));
  Cloner cloner(vm);
  Array* ports = Array::make(vm);
  for (uint32_t index = 0; index < transferred->size(); ++index) {
    const Value item = transferred->at(index);
    const auto* buffer = item.try_as<ArrayBuffer>();
    auto* port = item.try_as<MessagePort>();
    const char* fault = nullptr;
    if (buffer == nullptr && port == nullptr) fault = "Value at index {} does not have a transferable type.";
    if (buffer != nullptr && buffer->is_detached()) fault = "ArrayBuffer at index {} is already detached.";
    if (port != nullptr && cloner.knows(port)) fault = "Message port at index {} is a duplicate of an earlier port.";
    if (fault != nullptr) {
      return throw_web_error(vm, "DataCloneError", format_text(fault, index), "Found invalid object in transferList.");
    }
    if (port != nullptr) ports->push(vm.heap, cloner.remember(port, MessagePort::make(vm)));
  }
  const Value copy = TRY(cloner.clone(value));
  for (const Value item : transferred->items()) {
    if (auto* buffer = item.try_as<ArrayBuffer>()) buffer->detach();
    if (auto* port = item.try_as<MessagePort>()) port->hand_over(vm, TRY(cloner.clone(item)).as<MessagePort>());
  }
  return Cloned{copy, ports};
}

Result<Value> structured_clone(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  return TRY(clone_value(vm, args[0], TRY(read_option(vm, args[1], "transfer")))).value;
}

}  // namespace loopscope
