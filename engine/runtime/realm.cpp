#include "runtime/realm.h"

#include "runtime/vm.h"

namespace loopscope {
namespace {

uint16_t builtins_seen = 0;

Result<Value> return_undefined(Vm& /*vm*/, Arguments /*args*/) { return Value::undefined(); }

}  // namespace

Realm::Realm(Vm& vm, uint32_t index, std::string name)
    : RootSet(vm.heap), index(index), name(std::move(name)), microtasks(&vm.microtasks), vm_(vm) {}

// Object.prototype and Function.prototype each need the other, so both exist before either has members.
void Realm::initialize() {
  null_prototype_shape = vm_.make<Shape>(nullptr, nullptr, 0);
  object_shape = Object::make(vm_, nullptr)->instance_shape(vm_);
  auto* function_prototype = vm_.make<NativeFunction>(this, function_shape(vm_, object_shape), "", 0, return_undefined);
  native_shape = function_shape(vm_, function_prototype->instance_shape(vm_));
  instantiate(kObject);
  instantiate(kFunction);
  array_shape = Array::shape_with_length(vm_, vm_.shape_of(kArray));
  iterator_result_shape = object_shape->extended(vm_.heap, {vm_.names.value, kDefaultAttributes})
                              ->extended(vm_.heap, {vm_.names.done, kDefaultAttributes});
  absent = Object::make(vm_, nullptr);
  absent->define(vm_, vm_.names.value, Value::undefined());
  string_prototype = vm_.prototype_of(kString);
  global = Object::make(vm_);
  global->make_unique(vm_);
}

Realm::Instance Realm::instantiate(const Builtin& builtin) {
  if (builtin.slot == 0) builtin.slot = ++builtins_seen;
  const Instance parent = builtin.parent != nullptr ? instance(*builtin.parent) : Instance{.shape = object_shape};

  Instance made;
  if (&builtin == &kObject || &builtin == &kFunction) {
    made.prototype = (&builtin == &kObject ? object_shape : native_shape)->prototype();
  } else if (builtin.make_prototype != nullptr) {
    made.prototype = builtin.make_prototype(vm_, parent.shape);
  } else {
    made.prototype = vm_.make<Object>(parent.shape);
  }
  made.shape = made.prototype->instance_shape(vm_);

  if (builtin.constructor != nullptr) {
    const bool inherits =
        parent.constructor != nullptr && parent.constructor->is_callable() && builtin.parent != &kObject;
    Shape* shape = inherits ? function_shape(vm_, parent.constructor->instance_shape(vm_)) : native_shape;
    auto* constructor = vm_.make<NativeFunction>(this, shape, builtin.name, builtin.length, builtin.constructor);
    constructor->allow_new();
    made.constructor = constructor;
    constructor->define(vm_, vm_.names.prototype, made.prototype, 0);
    made.prototype->define(vm_, vm_.names.constructor, constructor, kHiddenAttributes);
  } else {
    made.constructor = vm_.make<Object>(object_shape);
  }
  install(vm_, made.constructor, builtin.statics, builtin.name, builtin.is_enumerable);
  install(vm_, made.prototype, builtin.prototype, builtin.name, builtin.is_enumerable);
  for (const Additions& added : additions) {
    if (&added.builtin != &builtin) continue;
    install(vm_, made.constructor, {&added.statics, 1});
    install(vm_, made.prototype, {&added.prototype, 1});
  }
  made.constructor->mark_intact();
  made.prototype->mark_intact();

  if (builtin.slot >= instances_.size()) instances_.resize(builtins_seen + 1);
  return instances_[builtin.slot] = made;
}

const Realm::Lexical* Realm::find_lexical(PropertyKey key) const {
  const auto found = lexicals_.find(key.as_string());
  return found != lexicals_.end() ? &found->second : nullptr;
}

const Realm::Lexical* Realm::find_lexical_or_preset(PropertyKey key, const Source& reader) const {
  if (const Lexical* lexical = find_lexical(key)) return lexical;
  const auto found = reader.is_library() ? presets.end() : presets.find(key.as_string());
  return found != presets.end() ? &found->second : nullptr;
}

void Realm::declare_lexical(PropertyKey name, Lexical lexical) {
  if (lexicals_.insert_or_assign(name.as_string(), lexical).second) lexical_names_.push_back(name);
  // It hides any property of this name, which caches may have seen.
  if (global->shape()->find(name) != Shape::kNotFound) global->prepare_layout_change(vm_);
}

NativeFunction* Realm::method_object(const Member& member, const char* owner_name) {
  const char* name = member.text != nullptr ? member.text : member.key;
  for (auto [found, end] = methods_.equal_range(member.native); found != end; ++found) {
    if (found->second->variant == member.variant && std::string_view(found->second->name) == name) return found->second;
  }
  NativeFunction* function = NativeFunction::make(vm_, name, member.length, member.native);
  function->variant = member.variant;
  function->owner_name = owner_name;
  methods_.emplace(member.native, function);
  return function;
}

void Realm::trace(Marker& marker) {
  for (const Cell* cell :
       std::initializer_list<const Cell*>{global, object_shape, array_shape, native_shape, iterator_result_shape,
                                          null_prototype_shape, absent, stack_getter, stack_setter}) {
    marker.mark(cell);
  }
  for (const Instance& made : instances_) {
    marker.mark(made.constructor);
    marker.mark(made.shape);
  }
  for (const Lexicals* table : {&lexicals_, &presets}) {
    for (const auto& [key, lexical] : *table) {
      marker.mark(key);
      marker.mark(lexical.box);
    }
  }
  for (const auto& [native, function] : methods_) marker.mark(function);
}

}  // namespace loopscope
