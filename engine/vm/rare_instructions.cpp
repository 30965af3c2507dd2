#include "runtime/runtime.h"
#include "vm/arguments_object.h"
#include "vm/instruction.h"
#include "vm/interpreter.h"
#include "vm/loop_support.h"
#include "vm/module.h"
#include "vm/property_access.h"
#include "vm/script.h"

namespace loopscope {
namespace {

// https://tc39.es/ecma262/#sec-global-environment-records
Result<void> declare_global(Vm& vm, GlobalDeclaration declaration, PropertyKey name, Value value) {
  Object* global = vm.global();
  PropertyDescriptor current;
  const bool exists = TRY(global->get_own_property(vm, name, current));
  const Attributes attributes = current.attributes();
  const bool is_fixed = exists && (attributes & kConfigurable) == 0;
  const bool is_eval = vm.stack.top->code->function_kind == ast::FunctionKind::Eval;
  const Attributes declared = is_eval ? kDefaultAttributes : kWritable | kEnumerable;
  switch (declaration) {
    case GlobalDeclaration::CheckLexical:
    case GlobalDeclaration::CheckVar:
      vm.realm->presets.erase(name.as_string());
      if (vm.realm->find_lexical(name) != nullptr || (is_fixed && declaration == GlobalDeclaration::CheckLexical)) {
        return vm.throw_error(kSyntaxError, "Identifier '{}' has already been declared", name);
      }
      break;
    case GlobalDeclaration::CheckFunction:
      if (is_fixed && (attributes & (kWritable | kEnumerable)) != (kWritable | kEnumerable)) {
        return vm.throw_error(is_eval ? kTypeError : kSyntaxError, "Identifier '{}' has already been declared", name);
      }
      break;
    case GlobalDeclaration::Var:
      return exists ? Result<void>()
                    : define_property(vm, global, name, PropertyDescriptor::data(Value::undefined(), declared));
    case GlobalDeclaration::Function:
      return define_property(vm, global, name, PropertyDescriptor::data(value, is_fixed ? attributes : declared));
    case GlobalDeclaration::Let:
    case GlobalDeclaration::Const:
      vm.realm->declare_lexical(name, {value.as<Box>(), declaration == GlobalDeclaration::Const});
      break;
    case GlobalDeclaration::PresetLet:
    case GlobalDeclaration::PresetConst:
      vm.realm->presets[name.as_string()] = {value.as<Box>(), declaration == GlobalDeclaration::PresetConst};
  }
  return {};
}

// Gives the class's prototype.
Result<Value> set_up_class(Vm& vm, Closure* constructor, Value heritage) {
  Object* parent_prototype = heritage.is_null() ? nullptr : vm.prototype_of(kObject);
  if (!heritage.is_empty() && !heritage.is_null()) {
    if (!is_constructor(heritage))
      return vm.throw_type_error("Class extends value {} is not a constructor or null", heritage);
    const Value inherited = TRY(get(vm, heritage, vm.names.prototype));
    if (!inherited.is_object() && !inherited.is_null()) {
      return vm.throw_type_error("Class extends value does not have valid prototype property {}", inherited);
    }
    parent_prototype = inherited.is_object() ? inherited.as_object() : nullptr;
    TRY(constructor->set_prototype_of(vm, heritage.as_object()));
  }
  Object* prototype = Object::make(vm, parent_prototype);
  prototype->define(vm, vm.names.constructor, constructor, kHiddenAttributes);
  constructor->define(vm, vm.names.prototype, prototype, 0);
  constructor->home_object = prototype;
  return prototype;
}

void collect_arguments(Vm& vm, const Frame& frame, Value* targets, uint32_t wanted) {
  const Value arguments = (wanted & kCollectsArguments) != 0 ? ArgumentsObject::make(vm, frame) : Value::undefined();
  const std::span<const Value> rest = Arguments(const_cast<Frame*>(&frame)).from(frame.code->parameter_count);
  targets[1] = (wanted & kCollectsRest) != 0 ? Array::make(vm, rest) : Value::undefined();
  targets[0] = arguments;
}

Result<void> copy_properties(Vm& vm, Object* target, Value source, std::span<const Value> excluded_values) {
  if (excluded_values.empty()) return copy_data_properties(vm, target, source);
  auto* excluded = vm.make<KeyList>();
  for (const Value key : excluded_values) excluded->push(vm.heap, TRY(to_property_key(vm, key)));
  return copy_data_properties(vm, target, source, excluded->items());
}

// The reference is [base, this, key].
Result<Value> get_super(Vm& vm, const Value* reference) {
  if (!reference[0].is_object()) return get_element(vm, reference[0], reference[2]);
  return reference[0].as_object()->get(vm, TRY(to_property_key(vm, reference[2])), reference[1]);
}

Result<void> set_super(Vm& vm, const Value* reference, Value value) {
  if (!reference[0].is_object()) return set_element(vm, reference[0], reference[2], value);
  const PropertyKey key = TRY(to_property_key(vm, reference[2]));
  if (TRY(reference[0].as_object()->set(vm, key, value, reference[1])) || !vm.stack.top->code->is_strict) return {};
  return throw_failed_set(vm, reference[1], key);
}

Value import_meta(Vm& vm, Box* cache) {
  if (cache->value.is_undefined()) {
    cache->value = Object::make(vm, nullptr);
    vm.host.initialize_import_meta(cache->value.as_object(), *vm.stack.top->code->place.source);
  }
  return cache->value;
}

}  // namespace

// Declares the operands, and leaves the switch with success at the end of the statement that follows.
#define INSTRUCTION(name, ...)                                               \
  break;                                                                     \
  case Op::name:                                                             \
    frame.pc = pc + std::integral_constant<uint32_t, length_of(Op::name)>(); \
    if (auto [__VA_ARGS__] = decode<Op::name>(pc, frame.registers); true)

Result<void> execute_rare(Vm& vm, Frame& frame, const uint16_t* pc) {
  switch (static_cast<Op>(*pc)) {
    default:
      assert(false && "the dispatch loop has this instruction");
      // clang-format off
    INSTRUCTION(LoadCaptureBox, target, index) { target = Value::internal(frame.registers[kCalleeRegister].as<Closure>()->captures()[index]); }
    INSTRUCTION(GetGlobalOrUndefined, target, cache) { target = TRY(get_global(vm, cache, true)); }
    INSTRUCTION(DeleteGlobal, target, name) {
      const PropertyKey key = vm.key(name.as_string());
      target = Value::boolean(vm.realm->find_lexical(key) == nullptr && TRY(vm.global()->delete_property(vm, key)));
    }
    INSTRUCTION(DeclareGlobal, value, name, declaration) {
      TRY(declare_global(vm, static_cast<GlobalDeclaration>(declaration), vm.key(name.as_string()), value));
    }
    INSTRUCTION(ToPropertyKey, target, value) {
      const PropertyKey key = TRY(to_property_key(vm, value));
      target = key.is_index() ? Value::number(key.as_index()) : key.raw();
    }
    INSTRUCTION(Throw, exception) { return vm.throw_value(exception); }
    INSTRUCTION(Rethrow, exception) { return vm.rethrow(exception); }
    INSTRUCTION(ThrowError, type, message) {
      return vm.throw_error(static_cast<ErrorType>(type) == ErrorType::Type ? kTypeError : kReferenceError, "{}", message);
    }
    INSTRUCTION(Refuse, feature) { return vm.refuse(feature.as_string()->to_utf8()); }
    INSTRUCTION(RefuseIfEval, callee) {
      if (!is_native(callee, global_eval)) break;
      return vm.stop(Stop::Reason::Unsupported, "Direct `eval` is not supported. To evaluate text in the global scope, write `(0, eval)(text)`.");
    }
    INSTRUCTION(DefineProperty, object, key, value, definition) { TRY(define_element(vm, object.as_object(), key, value, definition)); }
    INSTRUCTION(DeleteProperty, target, base, key) { target = TRY(delete_element(vm, base, key)); }
    INSTRUCTION(HasPrivate, target, base, name) {
      if (!base.is_object()) return vm.throw_type_error("Cannot use 'in' operator to search for '{}' in {}", name, base);
      target = Value::boolean(base.as_object()->shape()->find(name.as_symbol()) != Shape::kNotFound);
    }
    INSTRUCTION(NewPrivateName, target, name) { target = vm.make<Symbol>(name.as_string(), Symbol::Role::PrivateName); }
    INSTRUCTION(LoadSuperBase, target, function) { target = Value::object_or_null(function.as<Closure>()->home_object->prototype()); }
    INSTRUCTION(GetSuper, target, reference) { target = TRY(get_super(vm, &reference)); }
    INSTRUCTION(SetSuper, reference, value) { TRY(set_super(vm, &reference, value)); }
    INSTRUCTION(AppendElement, array, value) { array.as<Array>()->push(vm.heap, value); }
    INSTRUCTION(AppendSpread, array, iterable, is_for_call) { TRY(append_spread(vm, array.as<Array>(), iterable, is_for_call != 0)); }
    INSTRUCTION(CopyProperties, target, source, excluded, count) { TRY(copy_properties(vm, target.as_object(), source, {&excluded, count})); }
    INSTRUCTION(SetPrototype, object, prototype) {
      if (!prototype.is_object() && !prototype.is_null()) break;
      TRY(object.as_object()->set_prototype_of(vm, prototype.is_null() ? nullptr : prototype.as_object()));
    }
    INSTRUCTION(NewRegExp, target, pattern) { target = TRY(make_regexp_literal(vm, pattern.as_string(), (&pattern)[1].as_string(), (&pattern)[2])); }
    INSTRUCTION(SetFunctionName, function, key, definition) {
      String* name = function_name_for(vm, TRY(to_property_key(vm, key)), Definition::prefix(static_cast<uint16_t>(definition)));
      function.as_object()->define(vm, vm.names.name, name, kConfigurable);
      function.as<Closure>()->code->has_computed_name = true;
    }
    INSTRUCTION(SetHomeObject, function, home) { function.as<Closure>()->home_object = home.as_object(); }
    INSTRUCTION(SetUpClass, prototype, constructor, heritage) { prototype = TRY(set_up_class(vm, constructor.as<Closure>(), heritage)); }
    INSTRUCTION(SetInitializer, constructor, initializer) { constructor.as<Closure>()->initializer = initializer.as<Closure>(); }
    INSTRUCTION(CollectArguments, targets, wanted) { collect_arguments(vm, frame, &targets, wanted); }
    INSTRUCTION(MapArgument, arguments, parameter, index) { arguments.as<ArgumentsObject>()->map(vm, index, parameter.as<Box>()); }
    INSTRUCTION(ImportMeta, target, cache) { target = import_meta(vm, cache.as<Box>()); }
    INSTRUCTION(ImportCall, target, specifier, options) { target = TRY(import_dynamically(vm, *frame.code->place.source, specifier, options)); }
    INSTRUCTION(GetIterator, iterator, iterable) { record_at(iterator) = TRY(get_iterator_for_instruction(vm, iterable)); }
    INSTRUCTION(GetRealIterator, iterator, iterable) { record_at(iterator) = TRY(get_real_iterator(vm, iterable)); }
    INSTRUCTION(GetAsyncIterator, iterator, iterable) { record_at(iterator) = TRY(get_async_iterator(vm, iterable, frame.operand_name())); }
    INSTRUCTION(DestructureRest, target, iterator) { target = TRY(destructure_rest(vm, record_at(iterator))); }
    INSTRUCTION(IteratorAbort, iterator, exception) {
      const Thrown thrown = vm.rethrow(exception);
      return iterator.is_empty() ? thrown : iterator_close_after_throw(vm, record_at(iterator));
    }
    INSTRUCTION(RequireObject, result) {
      TRY(require_result_object(vm, result));
    }
    INSTRUCTION(ForInBegin, state, subject) { TRY(begin_for_in(vm, &state, subject)); }
      // clang-format on
  }
  return {};
}

}  // namespace loopscope
