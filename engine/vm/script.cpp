#include "vm/script.h"

#include "compiler/compile.h"
#include "runtime/runtime.h"

namespace loopscope {
namespace {

Result<Value> evaluate_source(Vm& vm, std::u16string text) {
  TRY(spend_on_source(vm, text.size()));
  Closure* code = TRY(compile_script(vm, vm.add_source("<anonymous>", std::move(text)), Goal::Eval));
  return call(vm, code, vm.global());
}

}  // namespace

Thrown throw_parse_error(Vm& vm, const Source& source, const ParseError& error) {
  if (error.failure == ParseFailure::Syntax) {
    vm.blame({&source, error.range});
    return vm.throw_error(kSyntaxError, "{}", error.message);
  }
  const Stop::Reason reason =
      error.failure == ParseFailure::Limit ? Stop::Reason::SourceLimit : Stop::Reason::Unsupported;
  return vm.stop(reason, explain(error), {&source, error.range});
}

std::string explain(const ParseError& error) {
  const bool ends_sentence = error.message.ends_with('.');
  return error.hint.empty() ? error.message : error.message + (ends_sentence ? " " : ". ") + error.hint;
}

Result<Closure*> compile_script(Vm& vm, const Source& source, Goal goal) {
  return compile_script(vm, source, parse(source, goal));
}

Result<Closure*> compile_script(Vm& vm, const Source& source, const ParseResult& parsed) {
  if (parsed.error) return throw_parse_error(vm, source, *parsed.error);
  return vm.heap.keep(Closure::make(vm, TRY(compile(vm, source, *parsed.program)).code));
}

// The trace keeps every source for the whole run, so even a short one counts for much.
Result<void> spend_on_source(Vm& vm, size_t length) {
  constexpr uint64_t kWork = 20'000;
  constexpr uint64_t kWorkPerCharacter = 500;
  return vm.spend(kWork + (length <= kMaxSourceLength ? length * kWorkPerCharacter : 0));
}

Result<Value> evaluate_text(Vm& vm, String* text) { return evaluate_source(vm, text->to_utf16()); }

Result<Value> global_eval(Vm& vm, Arguments args) {
  return args[0].is_string() ? evaluate_text(vm, args[0].as_string()) : args[0];
}

Result<Value> evaluate_function(Vm& vm, const std::u16string& head, const std::u16string& body) {
  const std::u16string whole = u"(" + head + body + u"\n})";
  TRY(spend_on_source(vm, whole.size()));
  // Neither part may close the other's brackets: the text has to be one function, with or without its body.
  for (const std::u16string& text : {u"(" + head + u"})", whole}) {
    const Source source("<anonymous>", text);
    const ParseResult parsed = parse(source, Goal::Eval);
    if (parsed.error) return throw_parse_error(vm, vm.add_source(source.name(), text), *parsed.error);
    const ast::Nodes statements = parsed.program->top_level->body;
    if (statements.size() != 1 || !statements[0]->as<ast::ExpressionStatement>().expression->is<ast::Function>()) {
      return vm.throw_error(kSyntaxError, "Single function literal required.");
    }
  }
  return evaluate_source(vm, whole);
}

Result<Value> create_dynamic_function(Vm& vm, Arguments args, std::u16string_view keywords, const Builtin& fallback) {
  std::u16string head = std::u16string(keywords) + u" anonymous(";
  for (uint32_t index = 0; index + 1 < args.size(); ++index)
    head += (index > 0 ? u"," : u"") + TRY(to_string(vm, args[index]))->to_utf16();
  head += u"\n) {\n";
  const std::u16string body = args.size() > 0 ? TRY(to_string(vm, args[args.size() - 1]))->to_utf16() : u"";

  Object* function = TRY(evaluate_function(vm, head, body)).as_object();
  TRY(function->set_prototype_of(vm, TRY(shape_from_constructor(vm, args.new_target(), fallback))->prototype()));
  return function;
}

}  // namespace loopscope
