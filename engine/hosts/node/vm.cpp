// https://nodejs.org/api/vm.html
#include <algorithm>

#include "compiler/compile.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/node_agent.h"
#include "support/number_text.h"
#include "support/utf.h"
#include "vm/script.h"

namespace loopscope {
namespace {

enum class Where : uint8_t { ThisContext, Context, NewContext };

VmContexts& contexts_of(Vm& vm) { return NodeAgent::of(vm).contexts; }

PropertyKey dont_contextify(Vm& vm) { return private_symbol(vm, "vm_context_no_contextify"); }

// Each of these options must be left out, or be 0.
Result<void> refuse_options(Vm& vm, Value options, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (to_boolean(TRY(get_option(vm, options, name)))) return vm.refuse(format_text("The `vm` option `{}`", name));
  }
  return {};
}

Result<std::string> read_text_option(Vm& vm, Value options, const char* name, std::string_view fallback = {}) {
  const Value value = TRY(get_option(vm, options, name));
  if (value.is_undefined()) return std::string(fallback);
  return validate_string(vm, value, format_text("options.{}", name));
}

// Node puts the line that failed before the stack of an error that leaves a script.
Thrown rethrow_with_source_line(Vm& vm, Place place, bool is_syntax_error) {
  const Value error = TRY(vm.catch_exception());
  const std::string* file_name = place ? contexts_of(vm).file_name_of(*place.source) : nullptr;
  if (file_name == nullptr || error.try_as<ErrorObject>() == nullptr) return vm.rethrow(error);
  const std::string stack = format_text("{}", TRY(get(vm, error, vm.names.stack)));
  const LineColumn at = place.source->locate(place.range.start);
  const std::string heading = format_text("{}:{}", *file_name, at.line);
  if (stack.starts_with(heading)) return vm.rethrow(error);

  std::u16string_view line = place.source->text().substr(place.range.start - (at.column - 1));
  line = line.substr(0, line.find(u'\n'));
  size_t column = at.column;
  const size_t frame = stack.find(heading + ":");
  if (frame != std::string::npos && !place.source->text(place.range).starts_with(u"throw"))
    column = std::clamp<size_t>(wrap_to_int32(parse_float_prefix(stack.substr(frame + heading.size() + 1))), 1,
                                line.size() + 1);
  const size_t width = is_syntax_error ? std::min<size_t>(place.range.end - place.range.start, line.size()) : 1;
  TRY(set(vm, error, vm.names.stack,
          vm.string(format_text("{}\n{}\n{}{}\n\n{}", heading, to_utf8(line), std::string(column - 1, ' '),
                                std::string(width, '^'), stack))));
  return vm.rethrow(error);
}

class Script final : public Extends<Script, Object> {
 public:
  Script(Shape* shape, const Source& source) : Extends(shape), source_(source) {}

  // For the current realm. Code belongs to one, so a script that moves to another is compiled again.
  Result<Closure*> compiled(Vm& vm) {
    if (closure_ != nullptr && closure_->code->realm == vm.realm) return closure_;
    const ParseResult parsed = parse(source_, Goal::Script);
    if (parsed.error) {
      static_cast<void>(throw_parse_error(vm, source_, *parsed.error));
      return rethrow_with_source_line(vm, {&source_, parsed.error->range}, true);
    }
    return closure_ = Closure::make(vm, TRY(compile(vm, source_, *parsed.program, Completion::Kept)).code);
  }

  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(closure_);
  }

 private:
  const Source& source_;
  Closure* closure_ = nullptr;
};

extern const Builtin kScript;

// A string in place of the options is the file's name. A syntax error belongs to `realm`.
Result<Script*> make_script(Vm& vm, Shape* shape, Value code, Value options, Realm* realm) {
  const String* text = TRY(to_string(vm, code));
  if (!options.is_undefined() && !options.is_string()) TRY(validate_object(vm, options, "options"));
  std::string file_name = options.is_string()
                              ? options.as_string()->to_utf8()
                              : TRY(read_text_option(vm, options, "filename", VmContexts::kDefaultFileName));
  TRY(refuse_options(vm, options,
                     {"lineOffset", "columnOffset", "cachedData", "produceCachedData", "importModuleDynamically"}));
  TRY(spend_on_source(vm, text->length()));
  auto* script = vm.make<Script>(shape, contexts_of(vm).add_script(std::move(file_name), text->to_utf16()));
  define_named(vm, script, {{"sourceURL", Value::undefined()}, {"sourceMapURL", Value::undefined()}});
  const RealmScope scope(vm, realm);
  TRY(script->compiled(vm));
  return script;
}

// Null if it is no context.
Result<Realm*> find_context(Vm& vm, Value object) {
  if (!object.is_object() || is_callable(object)) return throw_invalid_argument(vm, "object", "of type object", object);
  return contexts_of(vm).find(object.as_object());
}

// The functions that make a context on the way have longer names for its options.
Result<Object*> contextify(Vm& vm, Value object, Value options, bool is_on_the_way) {
  const bool has_sandbox = object != dont_contextify(vm).raw();
  if (object.is_undefined()) object = Object::make(vm);
  if (has_sandbox && TRY(find_context(vm, object)) != nullptr) return object.as_object();
  if (!is_on_the_way && !options.is_undefined()) TRY(validate_object(vm, options, "options"));
  std::string name = TRY(read_text_option(vm, options, is_on_the_way ? "contextName" : "name"));
  const Value generation = TRY(get_option(vm, options, is_on_the_way ? "contextCodeGeneration" : "codeGeneration"));
  if (TRY(get_option(vm, generation, "strings")) == Value::boolean(false))
    return vm.refuse("The `vm` option `codeGeneration.strings`");
  const Value mode = TRY(get_option(vm, options, "microtaskMode"));
  if (!mode.is_undefined() && !(mode.is_string() && mode.as_string()->equals("afterEvaluate")))
    return throw_invalid_value(vm, "options.microtaskMode", "must be one of: 'afterEvaluate', undefined", mode);
  constexpr size_t kLongestName = 24;
  return contexts_of(vm).create(has_sandbox ? object.as_object() : nullptr, abridge(to_utf16(name), kLongestName),
                                !mode.is_undefined());
}

Result<Realm*> realm_to_run_in(Vm& vm, Where where, Value object, Value options) {
  if (where == Where::ThisContext) return vm.realm;
  if (where == Where::NewContext) object = TRY(contextify(vm, object, options, true));
  if (Realm* realm = TRY(find_context(vm, object))) return realm;
  return throw_invalid_argument(vm, "contextifiedObject", "an vm.Context", object);
}

Result<Value> evaluate(Vm& vm, Script* script, bool displays_errors) {
  const Result<Value> result = call(vm, TRY(script->compiled(vm)), vm.global());
  if (result.threw() && displays_errors) return rethrow_with_source_line(vm, vm.throw_place(), false);
  const Value completion = TRY(result);
  TRY(contexts_of(vm).run_own_microtasks(*vm.realm));
  return completion;
}

Result<Value> run_script(Vm& vm, Script* script, Realm* realm, Value options) {
  const Value given_timeout = TRY(get_option(vm, options, "timeout"));
  const double timeout =
      given_timeout.is_undefined() ? 0 : TRY(validate_integer(vm, given_timeout, "options.timeout", 1, UINT32_MAX));
  const bool displays_errors = TRY(get_option(vm, options, "displayErrors")) != Value::boolean(false);

  const RealmScope scope(vm, realm);
  const Time deadline = vm.now() + (static_cast<Time>(timeout) * kMillisecond);
  if (timeout == 0 || (vm.deadline && *vm.deadline <= deadline)) return evaluate(vm, script, displays_errors);
  const std::optional<Time> outer = std::exchange(vm.deadline, deadline);
  const Result<Value> result = evaluate(vm, script, displays_errors);
  vm.deadline = outer;
  if (!vm.recover_from_deadline()) return result;
  if (vm.is_recording) vm.recorder.event("The script's time is up, so Node ends it by force.");
  ErrorObject* error = ErrorObject::make(vm, kError, format_text("Script execution timed out after {}ms", timeout));
  return vm.throw_value(define_named(vm, error, {{"code", vm.string("ERR_SCRIPT_EXECUTION_TIMEOUT")}}));
}

// For these two, the variant is a Where.

Result<Value> run_code(Vm& vm, Arguments args) {
  const auto where = static_cast<Where>(args.variant());
  Value options = args[where == Where::ThisContext ? 1 : 2];
  if (where != Where::ThisContext && !options.is_object() && !options.is_string()) options = Value::undefined();
  Realm* realm = TRY(realm_to_run_in(vm, where, args[1], options));
  return run_script(vm, TRY(make_script(vm, vm.shape_of(kScript), args[0], options, realm)), realm, options);
}

Result<Value> script_run(Vm& vm, Arguments args) {
  const auto where = static_cast<Where>(args.variant());
  Script* script = TRY(this_as<Script>(vm, args));
  const Value options = args[where == Where::ThisContext ? 0 : 1];
  if (!options.is_undefined()) TRY(validate_object(vm, options, "options"));
  return run_script(vm, script, TRY(realm_to_run_in(vm, where, args[0], options)), options);
}

Result<Value> script_constructor(Vm& vm, Arguments args) {
  if (args.new_target() == nullptr)
    return vm.throw_type_error("Class constructor Script cannot be invoked without 'new'");
  return make_script(vm, TRY(shape_from_constructor(vm, args.new_target(), kScript)), args[0], args[1], vm.realm);
}

Result<Value> create_script(Vm& vm, Arguments args) {
  return make_script(vm, vm.shape_of(kScript), args[0], args[1], vm.realm);
}

Result<Value> create_context(Vm& vm, Arguments args) { return contextify(vm, args[0], args[1], false); }

Result<Value> is_context(Vm& vm, Arguments args) { return Value::boolean(TRY(find_context(vm, args[0])) != nullptr); }

Result<Value> compile_function(Vm& vm, Arguments args) {
  const std::string body = TRY(validate_string(vm, args[0], "code"));
  std::vector<std::string> parameters;
  if (!args[1].is_undefined()) {
    const auto* names = args[1].try_as<Array>();
    if (names == nullptr) return throw_invalid_argument(vm, "params", "an instance of Array", args[1]);
    for (uint32_t index = 0; index < names->length(); ++index) {
      const Value name = TRY(get_index(vm, args[1].as_object(), index));
      parameters.push_back(TRY(validate_string(vm, name, format_text("params[{}]", index))));
    }
  }
  const Value options = args[2];
  if (!options.is_undefined()) TRY(validate_object(vm, options, "options"));
  TRY(refuse_options(vm, options,
                     {"lineOffset", "columnOffset", "cachedData", "produceCachedData", "importModuleDynamically",
                      "contextExtensions"}));
  const Value context = TRY(get_option(vm, options, "parsingContext"));
  Realm* realm = context.is_object() ? contexts_of(vm).find(context.as_object()) : nullptr;
  if (realm == nullptr && !context.is_undefined())
    return throw_invalid_argument(vm, "options.parsingContext", "an instance of Context", context);
  const RealmScope scope(vm, realm != nullptr ? realm : vm.realm);
  const std::u16string text = to_utf16(body);
  const Result<Value> function =
      evaluate_function(vm, to_utf16(format_text("function ({}) {\n", join_texts(parameters, ", "))), text);
  if (!function.threw()) return function;
  // Node parses the body by itself, so its errors say nothing of brackets around it.
  const Value error = TRY(vm.catch_exception());
  const Source& source = vm.add_source("<anonymous>", text);
  const ParseResult parsed = parse(source, Goal::CommonJs);
  return parsed.error ? throw_parse_error(vm, source, *parsed.error) : vm.rethrow(error);
}

Value make_constants(Vm& vm, Object* /*holder*/) {
  return define_named(
      vm, Object::make(vm, nullptr),
      {{"USE_MAIN_CONTEXT_DEFAULT_LOADER", private_symbol(vm, "vm_dynamic_import_main_context_default").raw()},
       {"DONT_CONTEXTIFY", dont_contextify(vm).raw()}});
}

constexpr Member kScriptPrototype[] = {
    method("runInThisContext", script_run, 1).with(Where::ThisContext),
    method("runInContext", script_run, 2).with(Where::Context),
    method("runInNewContext", script_run, 2).with(Where::NewContext),
    unsupported("(createCachedData"),
};

constinit const Builtin kScript{
    .name = "Script", .constructor = script_constructor, .length = 1, .prototype = kScriptPrototype};

constexpr Member kMembers[] = {
    builtin_member("Script", kScript),
    method("createContext", create_context, 0),
    method("createScript", create_script, 2),
    method("runInContext", run_code, 3).with(Where::Context),
    method("runInNewContext", run_code, 3).with(Where::NewContext),
    method("runInThisContext", run_code, 2).with(Where::ThisContext),
    method("isContext", is_context, 1),
    method("compileFunction", compile_function, 2),
    unsupported("+measureMemory*"),
    made("constants", make_constants),
};

}  // namespace

constinit const Builtin kVmModule{.name = "vm", .statics = kMembers, .is_enumerable = true};

}  // namespace loopscope
