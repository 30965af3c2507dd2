// The options of `util.inspect`, and the function itself.
#include "hosts/common/inspect.h"

#include "hosts/common/inspector.h"
#include "hosts/common/named_access.h"

namespace loopscope {
namespace {

// In the order of `util.inspect.defaultOptions`. One of the two fields is set.
struct OptionField {
  const char* name;
  bool InspectOptions::* flag;
  double InspectOptions::* number;
};

constexpr OptionField kOptionFields[] = {
    {"showHidden", &InspectOptions::show_hidden},
    {"depth", nullptr, &InspectOptions::depth},
    {"colors", &InspectOptions::colors},
    {"customInspect", &InspectOptions::custom_inspect},
    {"showProxy", &InspectOptions::show_proxy},
    {"maxArrayLength", nullptr, &InspectOptions::max_array_length},
    {"maxStringLength", nullptr, &InspectOptions::max_string_length},
    {"breakLength", nullptr, &InspectOptions::break_length},
    {"compact", nullptr, &InspectOptions::compact},
    {"sorted", &InspectOptions::sorted},
    {"getters", &InspectOptions::getters},
    {"numericSeparator", &InspectOptions::numeric_separator},
};

// Its namespace object holds the default options, once a program has asked for them.
constinit const Builtin kDefaults{.name = "inspect"};

Result<Value> get_default_options(Vm& vm, Arguments /*args*/) {
  Object* holder = vm.constructor_of(kDefaults);
  if (holder->peek(vm, vm.names.value).is_undefined()) {
    holder->define(vm, vm.names.value, inspect_options_object(vm, {}));
  }
  return holder->peek(vm, vm.names.value);
}

Result<Value> set_default_options(Vm& vm, Arguments args) {
  TRY(copy_data_properties(vm, TRY(get_default_options(vm, args)).as_object(), args[0]));
  return Value::undefined();
}

Result<Value> util_inspect(Vm& vm, Arguments args) {
  InspectOptions options = TRY(default_inspect_options(vm));
  if (args[1].is_boolean()) options.show_hidden = args[1].as_boolean();
  if (args[2].is_null()) options.depth = InspectOptions::kUnlimited;
  if (args[2].is_number()) options.depth = args[2].as_number();
  if (!args[3].is_undefined()) options.colors = to_boolean(args[3]);
  return vm.string(TRY(inspect(vm, args[0], TRY(read_inspect_options(vm, args[1], options)))));
}

Value make_custom_symbol(Vm& vm, Object* /*holder*/) { return custom_inspect_key(vm).as_symbol(); }

constexpr Member kInspect = method("inspect", util_inspect, 2);
constexpr Member kInspectMembers[] = {
    made("custom", make_custom_symbol).with_attributes(kDefaultAttributes),
    accessor("defaultOptions", get_default_options, set_default_options),
    unsupported("{colors* {styles*"),
};

}  // namespace

PropertyKey custom_inspect_key(Vm& vm) { return registered_key(vm, "nodejs.util.inspect.custom"); }

Result<InspectOptions> default_inspect_options(Vm& vm) {
  Object* holder = vm.constructor_of(kDefaults);
  if (holder->shape()->find(vm.names.value) == Shape::kNotFound) return InspectOptions{};
  return read_inspect_options(vm, holder->peek(vm, vm.names.value), {});
}

Result<InspectOptions> read_inspect_options(Vm& vm, Value object, InspectOptions options) {
  for (const auto& [name, flag, number] : kOptionFields) {
    const Value value = TRY(get_option(vm, object, name));
    if (value.is_undefined()) continue;
    if (flag != nullptr) {
      const bool is_refined = (flag == &InspectOptions::sorted && is_callable(value)) ||
                              (flag == &InspectOptions::getters && value.is_string());
      if (is_refined) return vm.refuse(format_text("This form of util.inspect's {} option", name));
      options.*flag = to_boolean(value);
    } else if (number == &InspectOptions::compact && value.is_true()) {
      options.compact = InspectOptions::kOldLayout;
    } else {
      options.*number = value.is_null() ? InspectOptions::kUnlimited : TRY(to_number(vm, value));
    }
  }
  return options;
}

Object* inspect_options_object(Vm& vm, const InspectOptions& options) {
  Object* object = Object::make(vm);
  for (const auto& [name, flag, number] : kOptionFields) {
    Value value = flag != nullptr ? Value::boolean(options.*flag) : Value::number(options.*number);
    if (number == &InspectOptions::compact && options.compact <= 0) value = Value::boolean(options.compact < 0);
    if (number == &InspectOptions::depth && options.depth == InspectOptions::kUnlimited) value = Value::null();
    object->define(vm, vm.key(name), value);
  }
  return object;
}

Result<std::string> inspect(Vm& vm, Value value, const InspectOptions& options) {
  return Inspector(vm, options).print(value, {});
}

Value make_inspect_function(Vm& vm, Object* /*holder*/) {
  Object* function = vm.realm->method_object(kInspect, "util");
  if (function->shape()->find(vm.key("defaultOptions")) == Shape::kNotFound) install(vm, function, kInspectMembers);
  return function;
}

}  // namespace loopscope
