// `import()`.
#include "runtime/runtime.h"
#include "vm/module.h"

namespace loopscope {
namespace {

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

Result<Value> import_dynamically(Vm& vm, const Source& referrer, Value specifier, Value options) {
  Promise* promise = Promise::make(vm);
  if (vm.is_recording) vm.recorder.promise_made_by(promise->trace_id(), "import");
  if (start_import(vm, promise, referrer, specifier, options).threw()) TRY(promise->reject_with_exception(vm));
  return promise;
}

}  // namespace loopscope
