#include "hosts/node/commonjs.h"

#include "hosts/common/ascii.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/packages.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/es_modules.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/real_names.h"
#include "vm/script.h"

namespace loopscope {
namespace {

Object* module_cache(Vm& vm) {
  return singleton(vm, "require.cache", [&] { return Value(Object::make(vm, nullptr)); }).as_object();
}

std::string path_of(Vm& vm, Object* module) { return format_text("{}", module->peek(vm, vm.key("filename"))); }

// Empty if there is no such file, with or without an extension, and no such folder with a main file.
Result<std::string> find_module_file(Vm& vm, std::string path) {
  FileSystem& files = NodeAgent::of(vm).files;
  const auto with_ending = [&](std::initializer_list<const char*> endings) {
    const auto* found =
        std::ranges::find_if(endings, [&](const char* ending) { return files.find_file(path + ending) != nullptr; });
    return found == endings.end() ? "" : path + *found;
  };
  if (std::string file = with_ending({"", ".js", ".json"}); !file.empty()) return file;
  if (const std::string* text = files.find_file(path + "/package.json")) {
    const Value manifest = TRY(parse_json_file(vm, *text));
    if (!TRY(get_option(vm, manifest, "exports")).is_undefined()) return vm.refuse("The `exports` of a package.json");
    const Value main = TRY(get_option(vm, manifest, "main"));
    if (main.is_string()) path = absolute_path(main.as_string()->to_utf8(), path);
  }
  return with_ending({"", ".js", "/index.js", "/index.json"});
}

Thrown throw_module_not_found(Vm& vm, std::string_view specifier, Object* parent) {
  std::string message = format_text("Cannot find module '{}'\nRequire stack:", specifier);
  Array* stack = Array::make(vm);
  constexpr uint32_t kLongestStack = 100;
  for (Value module = parent; module.is_object() && stack->length() < kLongestStack;
       module = module.as_object()->peek(vm, vm.key("parent"))) {
    const std::string path = path_of(vm, module.as_object());
    message += "\n- " + path;
    stack->push(vm.heap, vm.string(path));
  }
  return vm.throw_value(define_named(vm, ErrorObject::make(vm, kError, message),
                                     {{"code", vm.string("MODULE_NOT_FOUND")}, {"requireStack", stack}}));
}

Result<std::string> resolve_file(Vm& vm, const std::string& specifier, Object* parent) {
  const std::string folder = parent_folder(path_of(vm, parent));
  std::string path = is_path_specifier(specifier) ? TRY(find_module_file(vm, absolute_path(specifier, folder)))
                                                  : TRY(find_package_file(vm, specifier, folder));
  if (path.empty()) {
    note_missing_module(vm, specifier, folder);
    return throw_module_not_found(vm, specifier, parent);
  }
  NodeAgent::of(vm).modules.note_import(short_name_of(path_of(vm, parent)), short_name_of(path));
  return path;
}

Result<Value> require_from(Vm& vm, Object* parent, Value id) {
  const std::string specifier = TRY(validate_string(vm, id, "id"));
  if (specifier.empty()) return throw_invalid_value(vm, "id", "must be a non-empty string", id);
  if (Object* builtin = TRY(load_builtin_module(vm, specifier))) return builtin;
  return require_file(vm, TRY(resolve_file(vm, specifier, parent)), parent);
}

Result<Value> require(Vm& vm, Arguments args) { return require_from(vm, args.captured(0).as_object(), args[0]); }

Result<Value> module_require(Vm& vm, Arguments args) {
  return require_from(vm, TRY(to_object(vm, args.this_value())), args[0]);
}

Result<Value> require_resolve(Vm& vm, Arguments args) {
  const std::string specifier = TRY(validate_string(vm, args[0], "request"));
  if (find_builtin_module(vm, specifier) != nullptr) return args[0];
  return vm.string(TRY(resolve_file(vm, specifier, args.captured(0).as_object())));
}

Value make_resolve(Vm& vm, Object* require) {
  static constexpr Member kMissing[] = {unsupported("(paths*")};
  Object* resolve =
      NativeFunction::make(vm, "resolve", 2, require_resolve, static_cast<NativeFunction*>(require)->captured[0]);
  install(vm, resolve, kMissing, "require.resolve");
  return resolve;
}

Object* make_require(Vm& vm, Object* module) {
  static constexpr Member kMembers[] = {
      made("resolve", make_resolve),
      made("main", [](Vm& vm, Object*) { return NodeAgent::of(vm).singletons()->peek(vm, vm.key("require.main")); }),
      made("cache", [](Vm& vm, Object*) { return Value(module_cache(vm)); }),
      unsupported(kRealRequireNames),
  };
  Object* function = NativeFunction::make(vm, "require", 1, require, module);
  install(vm, function, kMembers, "require", true);
  return function;
}

Object* make_module(Vm& vm, const std::string& path, Value parent) {
  const std::string folder = parent_folder(path);
  Array* paths = Array::make(vm);
  for (std::string above = folder;; above = parent_folder(above)) {
    paths->push(vm.heap, vm.string(absolute_path("node_modules", above)));
    if (above == "/") break;
  }
  Object* module = define_named(vm, vm.make<Object>(vm.shape_of(kModuleClass)),
                                {{"id", vm.string(parent.is_null() ? "." : path)},
                                 {"path", vm.string(folder)},
                                 {"exports", Object::make(vm)},
                                 {"filename", vm.string(path)},
                                 {"loaded", Value::boolean(false)},
                                 {"children", Array::make(vm)},
                                 {"paths", paths}});
  module->define(vm, vm.key("parent"), parent, kHiddenAttributes);
  // These show when a module is printed.
  module->define(vm, private_symbol(vm, "kIsMainSymbol"), Value::boolean(parent.is_null()));
  module->define(vm, private_symbol(vm, "kIsCachedByESMLoader"), Value::boolean(false));
  module->define(vm, private_symbol(vm, "kURL"), Value::undefined());
  module->define(vm, private_symbol(vm, "kFormat"),
                 path.ends_with(".cjs") ? vm.string("commonjs") : Value::undefined());
  return module;
}

Result<void> run_script(Vm& vm, Object* module, Closure* script) {
  const auto field = [&](const char* name) { return module->peek(vm, vm.key(name)); };
  module->define(vm, private_symbol(vm, "kIsExecuting"), Value::boolean(true));
  TRY(call(vm, script, field("exports"),
           {field("exports"), make_require(vm, module), module, field("filename"), field("path")}));
  module->define(vm, private_symbol(vm, "kIsExecuting"), Value::boolean(false));
  return set_named(vm, module, "loaded", Value::boolean(true));
}

Result<void> load_file(Vm& vm, Object* module, const std::string& path) {
  const std::string text = *NodeAgent::of(vm).files.find_file(path);
  if (!path.ends_with(".json") && !is_es_module_file(vm, path)) {
    return run_script(
        vm, module,
        TRY(compile_script(vm, NodeAgent::of(vm).modules.add_source(short_name_of(path), text), Goal::CommonJs)));
  }
  const Result<Value> exports = path.ends_with(".json") ? parse_json_file(vm, text) : require_es_module(vm, path);
  define_named(vm, module, {{"exports", TRY(exports)}, {"loaded", Value::boolean(true)}});
  return {};
}

Result<Value> create_require(Vm& vm, Arguments args) {
  const std::string location = TRY(to_utf8(vm, args[0]));
  if (!location.starts_with('/') && !location.starts_with(kFileScheme)) {
    return throw_invalid_value(vm, "filename", "must be a file URL object, file URL string, or absolute path string",
                               args[0]);
  }
  return make_require(vm, make_module(vm, path_of_file_url(location), Value::undefined()));
}

Result<Value> is_builtin(Vm& vm, Arguments args) {
  return Value::boolean(args[0].is_string() && find_builtin_module(vm, args[0].as_string()->to_utf8()) != nullptr);
}

Result<Value> refuse_construction(Vm& vm, Arguments /*args*/) { return vm.refuse("Making a module with `new Module`"); }

constexpr Member kStatics[] = {
    method("createRequire", create_require, 1),
    method("isBuiltin", is_builtin, 1),
    builtin_member("Module", kModuleClass),
    unsupported(kRealModuleNames),
};
constexpr Member kPrototype[] = {
    // As this is a getter, a module prints with no class.
    accessor("constructor", [](Vm& vm, Arguments) -> Result<Value> { return vm.constructor_of(kModuleClass); }),
    method("require", module_require, 1), unsupported(kRealModulePrototypeNames)};

}  // namespace

constinit const Builtin kModuleClass{.name = "Module",
                                     .constructor = refuse_construction,
                                     .statics = kStatics,
                                     .prototype = kPrototype,
                                     .is_enumerable = true};

Result<void> run_main_script(Vm& vm, const std::string& path, Closure* script) {
  Object* module = make_module(vm, path, Value::null());
  define_named(vm, NodeAgent::of(vm).singletons(), {{"require.main", module}});
  module_cache(vm)->define(vm, vm.key(path), module);
  return run_script(vm, module, script);
}

Result<void> run_eval_script(Vm& vm, const std::string& path, Closure* script) {
  const Value name = vm.string(short_name_of(path));
  Object* module =
      define_named(vm, make_module(vm, path, Value::undefined()), {{"id", name}, {"path", vm.string(".")}});
  define_named(vm, vm.global(),
               {{"module", module},
                {"exports", TRY(get_named(vm, module, "exports"))},
                {"__dirname", vm.string(".")},
                {"require", make_require(vm, module)},
                {"__filename", name}});
  TRY(call(vm, script, vm.global()));
  return {};
}

Result<void> run_node_setup(Vm& vm) {
  return run_setup(vm, [&](Closure* script) {
    return run_script(vm, make_module(vm, absolute_path(script->code->place.source->name()), Value::undefined()),
                      script);
  });
}

Result<Value> require_file(Vm& vm, const std::string& path, Object* parent) {
  const PropertyKey key = vm.key(path);
  if (const Value cached = TRY(get(vm, module_cache(vm), key)); cached.is_object())
    return get_named(vm, cached, "exports");
  if (NodeAgent::of(vm).files.find_file(path) == nullptr) return vm.refuse("Deleting a module's file while it loads");

  Object* module = make_module(vm, path, Value::object_or_undefined(parent));
  module_cache(vm)->define(vm, key, module);
  auto* siblings = parent != nullptr ? parent->peek(vm, vm.key("children")).try_as<Array>() : nullptr;
  if (siblings != nullptr && siblings->is_dense(vm)) siblings->push(vm.heap, module);
  if (!load_file(vm, module, path).threw()) return get_named(vm, module, "exports");
  // A module that failed runs again the next time.
  const Value error = TRY(vm.catch_exception());
  TRY(module_cache(vm)->delete_property(vm, key));
  return vm.rethrow(error);
}

bool is_es_module_file(Vm& vm, const std::string& path) {
  return is_es_module_text(path, *NodeAgent::of(vm).files.find_file(path));
}

void note_missing_module(Vm& vm, std::string_view specifier, std::string_view folder) {
  std::string name = is_path_specifier(specifier) ? short_name_of(absolute_path(specifier, folder))
                                                  : format_text("node_modules/{}/index.js", specifier);
  if (!has_word("js cjs mjs json ts", name.substr(name.rfind('.') + 1))) name += ".js";
  Agent::of(vm).misses.add({Miss::Kind::Module, name, std::string(specifier)});
}

Result<std::string> find_package_file(Vm& vm, std::string_view specifier, std::string folder) {
  if (const std::string name = NodeAgent::of(vm).modules.find_package(specifier); !name.empty())
    return find_module_file(vm, absolute_path(name));
  for (;; folder = parent_folder(folder)) {
    std::string path = TRY(find_module_file(vm, absolute_path(format_text("node_modules/{}", specifier), folder)));
    if (!path.empty() || folder == "/") return path;
  }
}

}  // namespace loopscope
