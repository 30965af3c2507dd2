// What all modules share: namespace objects and `import()`. Also modules made from a value.
#include "vm/module.h"

#include <algorithm>

#include "runtime/runtime.h"
#include "runtime/unsupported.h"
#include "vm/property_access.h"

namespace loopscope {
namespace {

// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects. Each export's slot holds its Box.
class Namespace final : public Extends<Namespace, Object> {
 public:
  explicit Namespace(Vm& vm) : Extends(vm.realm->null_prototype_shape) {
    define(vm, vm.symbols.to_string_tag, vm.string("Module"), 0);
    become_exotic(vm, Exotic::Everything);
    static_cast<void>(Object::prevent_extensions(vm));
  }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override {
    if (!TRY(Object::get_own_property(vm, key, descriptor))) return false;
    if (key.is_symbol()) return true;
    descriptor.value = vm.heap.keep(descriptor.value.as<Box>()->value);
    return descriptor.value.is_empty() ? Result<bool>(vm.throw_error(kReferenceError, "{} is not defined", key)) : true;
  }

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    PropertyDescriptor current;
    if (!TRY(get_own_property(vm, key, current)) || (!key.is_symbol() && descriptor.writable == false)) return false;
    return is_compatible_descriptor(vm, descriptor, current) &&
           (descriptor.value.is_empty() || same_value(vm, descriptor.value, current.value));
  }

  Result<bool> has_property(Vm& /*vm*/, PropertyKey key) override { return shape()->find(key) != Shape::kNotFound; }
  Result<bool> set(Vm& /*vm*/, PropertyKey /*key*/, Value /*value*/, Value /*receiver*/) override { return false; }
  const char* builtin_tag() const override { return "Module"; }
};

// The first run loads and evaluates; the second comes when the evaluation has settled.
class DynamicImport final : public Reaction {
 public:
  DynamicImport(Promise* promise, const Source& referrer, std::string specifier, std::string type)
      : promise_(promise), referrer_(referrer), specifier_(std::move(specifier)), type_(std::move(type)) {}

  Result<void> run(Vm& vm) override {
    return advance(vm).threw() ? promise_->reject_with_exception(vm) : Result<void>();
  }
  JobLabel label() const override {
    return {.origin = "import", .purpose = (module_ == nullptr ? "load " : "hand over ") + specifier_};
  }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(promise_);
    marker.mark(module_);
  }

 private:
  Result<void> advance(Vm& vm) {
    if (module_ != nullptr)
      return is_rejected() ? vm.rethrow(argument()) : promise_->resolve(vm, TRY(module_->namespace_object(vm)));
    module_ = TRY(vm.host.load_module(referrer_, specifier_, type_));
    TRY(module_->link(vm));
    TRY(module_->evaluate(vm))->add_reaction(vm, this);
    return {};
  }

  Promise* promise_;
  Module* module_ = nullptr;
  const Source& referrer_;
  std::string specifier_;
  std::string type_;
};

// https://tc39.es/ecma262/#sec-evaluate-import-call
Result<void> start_import(Vm& vm, Promise* promise, const Source& referrer, Value specifier_value, Value options) {
  std::string specifier = TRY(to_utf8(vm, specifier_value));
  if (!options.is_undefined() && !options.is_object())
    return vm.throw_type_error("The second argument of import() must be an object");
  const Value attributes = options.is_undefined() ? options : TRY(get(vm, options, vm.key("with")));
  if (!attributes.is_undefined() && !attributes.is_object())
    return vm.throw_type_error("The 'options.with' must be an object");
  std::string type;
  for (const PropertyKey key :
       *(attributes.is_object() ? TRY(enumerable_own_keys(vm, attributes.as_object())) : vm.make<KeyList>())) {
    const Value value = TRY(get(vm, attributes, key));
    if (!value.is_string()) return vm.throw_type_error("Import attribute values must be strings");
    if (key == vm.key("type")) type = value.as_string()->to_utf8();
  }
  vm.host.schedule_import(vm.make<DynamicImport>(promise, referrer, std::move(specifier), std::move(type)));
  return {};
}

}  // namespace

Result<Box*> Module::namespace_box(Vm& vm) {
  if (namespace_ != nullptr) return namespace_;
  auto* object = vm.make<Namespace>(vm);
  // It is known before it is filled, as a module can export its own namespace.
  namespace_ = vm.make<Box>(object);
  auto* names = vm.make<ValueList>();
  std::vector<const Module*> seen;
  TRY(collect_exported_names(vm, *names, seen));
  std::sort(names->begin(), names->end(), [&](Value left, Value right) {
    return left.as_string()->view(vm).compare(right.as_string()->view(vm)) < 0;
  });
  for (const Value name : *names) {
    std::vector<Request> requests;
    Box* box = TRY(resolve_export(vm, name.as_string(), requests)).box;
    if (box != nullptr) object->define(vm, vm.key(name.as_string()), Value::internal(box), kWritable | kEnumerable);
  }
  return namespace_;
}

Result<Object*> Module::namespace_object(Vm& vm) { return TRY(namespace_box(vm))->value.as_object(); }

bool is_module_namespace(Object* object) { return object->is<Namespace>(); }

Result<Value> import_dynamically(Vm& vm, const Source& referrer, Value specifier, Value options) {
  Promise* promise = Promise::make(vm);
  if (vm.is_recording) vm.recorder.promise_made_by(promise->trace_id(), "import");
  if (start_import(vm, promise, referrer, specifier, options).threw()) TRY(promise->reject_with_exception(vm));
  return promise;
}

Result<void> ValueModule::fill(Vm& vm, String* name, Box* box) {
  const PropertyKey key = vm.key(name);
  if (key == vm.names.default_ || name->equals("module.exports")) {
    box->value = value_;
  } else {
    box->value = value_.is_object() ? TRY(get_without_refusing(vm, value_.as_object(), key)) : Value::undefined();
  }
  return {};
}

Result<Promise*> ValueModule::evaluate(Vm& vm) {
  if (evaluation_ != nullptr) return evaluation_;
  evaluation_ = Promise::make(vm);
  evaluation_->mark_handled(vm);
  const auto produce_and_fill = [&]() -> Result<void> {
    value_ = TRY(produce(vm));
    for (uint32_t index = 0; bindings_ != nullptr && index < bindings_->size(); index += 2) {
      TRY(fill(vm, bindings_->at(index).as_string(), bindings_->at(index + 1).as<Box>()));
    }
    return {};
  };
  produce_and_fill().threw() ? TRY(evaluation_->reject_with_exception(vm))
                             : evaluation_->fulfill(vm, Value::undefined());
  return evaluation_;
}

Result<Module::Resolution> ValueModule::resolve_export(Vm& vm, String* name, std::vector<Request>& /*seen*/) {
  if (bindings_ == nullptr) bindings_ = vm.make<ValueList>();
  if (const Value* known = std::ranges::find(*bindings_, Value(name)); known != bindings_->end())
    return Resolution{known[1].as<Box>()};
  const KeyList* names = TRY(named_exports(vm));
  if (const PropertyKey key = vm.key(name); key != vm.names.default_ && std::ranges::find(*names, key) == names->end())
    return Resolution{};
  auto* box = vm.make<Box>(Value::undefined());
  bindings_->push(vm.heap, name);
  bindings_->push(vm.heap, Value::internal(box));
  if (!value_.is_empty()) TRY(fill(vm, name, box));
  return Resolution{box};
}

Result<void> ValueModule::collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& /*seen*/) {
  names.push(vm.heap, vm.names.default_.raw());
  for (const PropertyKey key : *TRY(named_exports(vm))) {
    if (key.is_string()) names.push(vm.heap, key.raw());
  }
  return {};
}

void ValueModule::trace(Marker& marker) {
  Module::trace(marker);
  marker.mark(value_);
  marker.mark(evaluation_);
  marker.mark(bindings_);
}

}  // namespace loopscope
