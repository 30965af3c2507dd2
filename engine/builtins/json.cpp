// https://tc39.es/ecma262/#sec-json-object
#include "builtins/json.h"

#include "builtins/globals.h"

namespace loopscope {
namespace {

Result<Value> parse_method(Vm& vm, Arguments args) { return json_parse(vm, TRY(to_string(vm, args[0])), args[1]); }
Result<Value> stringify_method(Vm& vm, Arguments args) { return json_stringify(vm, args[0], args[1], args[2]); }

// https://tc39.es/proposal-json-parse-with-source/#sec-json.rawjson
Result<Value> raw_json(Vm& vm, Arguments args) {
  String* text = TRY(to_string(vm, args[0]));
  const StringView view = text->view(vm);
  if (view.length() == 0 || view[0] <= ' ' || view[view.length() - 1] <= ' ' || TRY(json_parse(vm, text)).is_object()) {
    return vm.throw_error(kSyntaxError, "Invalid value for JSON.rawJSON");
  }
  auto* raw = vm.make<RawJson>(vm.realm->null_prototype_shape, text);
  raw->define(vm, vm.key("rawJSON"), text, kEnumerable);
  TRY(raw->prevent_extensions(vm));
  return raw;
}

Result<Value> is_raw_json(Vm& /*vm*/, Arguments args) { return Value::boolean(args[0].try_as<RawJson>() != nullptr); }

constexpr Member kStatics[] = {
    method("parse", parse_method, 2),
    method("stringify", stringify_method, 3),
    method("rawJSON", raw_json, 1),
    method("isRawJSON", is_raw_json, 1),
    to_string_tag("JSON"),
};

}  // namespace

constinit const Builtin kJson{.name = "JSON", .statics = kStatics};

}  // namespace loopscope
