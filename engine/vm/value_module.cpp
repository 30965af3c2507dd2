// Modules that are made from a value.
#include <algorithm>

#include "runtime/unsupported.h"
#include "vm/module.h"

namespace loopscope {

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
