#include "builtins/symbol.h"

#include "builtins/primitive_receiver.h"

namespace loopscope {
namespace {

Result<Value> symbol_constructor(Vm& vm, Arguments args) {
  if (args.new_target() != nullptr) return vm.throw_type_error("Symbol is not a constructor");
  return vm.make<Symbol>(args[0].is_undefined() ? nullptr : TRY(to_string(vm, args[0])));
}

Result<Value> symbol_for(Vm& vm, Arguments args) { return vm.registered_symbol(TRY(to_string(vm, args[0]))); }

Result<Value> key_for(Vm& vm, Arguments args) {
  if (!args[0].is_symbol()) return vm.throw_type_error("{} is not a symbol", args[0]);
  const Symbol* symbol = args[0].as_symbol();
  return symbol->role() == Symbol::Role::Registered ? symbol->description() : Value::undefined();
}

Result<Value> value_of(Vm& vm, Arguments args) { return this_primitive(vm, args, kSymbol, &Value::is_symbol); }

Result<Value> get_description(Vm& vm, Arguments args) {
  String* description = TRY(value_of(vm, args)).as_symbol()->description();
  return description != nullptr ? description : Value::undefined();
}

Result<Value> symbol_to_string(Vm& vm, Arguments args) {
  return describe_symbol(vm, TRY(value_of(vm, args)).as_symbol());
}

template <PropertyKey WellKnownSymbols::* kField>
constexpr Member well_known(const char* key) {
  return made(key, [](Vm& vm, Object* /*holder*/) { return (vm.symbols.*kField).raw(); }).with_attributes(0);
}

constexpr Member kStatics[] = {
    method("for", symbol_for, 1),
    method("keyFor", key_for, 1),
    well_known<&WellKnownSymbols::async_iterator>("asyncIterator"),
    well_known<&WellKnownSymbols::has_instance>("hasInstance"),
    well_known<&WellKnownSymbols::is_concat_spreadable>("isConcatSpreadable"),
    well_known<&WellKnownSymbols::iterator>("iterator"),
    well_known<&WellKnownSymbols::match>("match"),
    well_known<&WellKnownSymbols::match_all>("matchAll"),
    well_known<&WellKnownSymbols::replace>("replace"),
    well_known<&WellKnownSymbols::search>("search"),
    well_known<&WellKnownSymbols::species>("species"),
    well_known<&WellKnownSymbols::split>("split"),
    well_known<&WellKnownSymbols::to_primitive>("toPrimitive"),
    well_known<&WellKnownSymbols::to_string_tag>("toStringTag"),
    well_known<&WellKnownSymbols::unscopables>("unscopables"),
    well_known<&WellKnownSymbols::dispose>("dispose"),
    well_known<&WellKnownSymbols::async_dispose>("asyncDispose"),
};

constexpr Member kPrototype[] = {
    method("toString", symbol_to_string, 0),
    method("valueOf", value_of, 0),
    accessor("description", get_description),
    to_string_tag("Symbol"),
    method("@@toPrimitive", value_of, 1).with_attributes(kConfigurable),
};

}  // namespace

Result<String*> describe_symbol(Vm& vm, const Symbol* symbol) {
  StringBuilder text(vm);
  text.append_ascii("Symbol(");
  if (symbol->description() != nullptr) text.append(symbol->description());
  text.append(u')');
  return text.build();
}

constinit const Builtin kSymbol{
    .name = "Symbol", .constructor = symbol_constructor, .statics = kStatics, .prototype = kPrototype};

}  // namespace loopscope
