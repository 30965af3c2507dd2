#include <doctest/doctest.h>

#include <string>

#include "support/utf.h"
#include "syntax/parse.h"

namespace loopscope::ast {
namespace {

class Parsed {
 public:
  explicit Parsed(std::string_view text, Goal goal = Goal::CommonJs)
      : source_("main.js", to_utf16(text)), result_(parse(source_, goal)) {
    REQUIRE(result_.program);
  }

  const Program& program() const { return *result_.program; }
  const Function& top() const { return *program().top_level; }
  const Node& statement(size_t index) const { return *top().body[index]; }
  const Function& function(size_t index = 0) const { return *statement(index).as<FunctionDeclaration>().function; }

 private:
  Source source_;
  ParseResult result_;
};

// Each binding as its name, then `c` if it is captured, `r` if reassigned and `d` if it has a dead-zone use.
std::string describe(const Scope* scope) {
  std::string text;
  for (const Binding* binding : scope->bindings) {
    text += (text.empty() ? "" : " ") + to_utf8(binding->name) + ':' + (binding->is_captured ? "c" : "") +
            (binding->is_reassigned ? "r" : "") + (binding->has_dead_zone_use ? "d" : "");
  }
  return text;
}

std::string top_bindings(std::string_view text, Goal goal = Goal::CommonJs) {
  return describe(Parsed(text, goal).top().body_scope);
}

const Node& expression_of(const Node& statement) { return *statement.as<ExpressionStatement>().expression; }

TEST_CASE("a binding knows how it is used") {
  CHECK(top_bindings("let a = 1, b = 2, c = 3; a; b++; () => c") == "a: b:r c:cd");
  CHECK(top_bindings("a; let a; let b = b; const [c, d = 1] = []; c") == "a:d b:d c: d:");
  CHECK(top_bindings("var a, b = 1; for (var c of []); function d() {} [e] = []; var e") == "a: b:r c:r d:r e:r");
  CHECK(top_bindings("class A { m() { A } } class B extends A {}") == "A: B:");
}

TEST_CASE("loops and switches have dead zones of their own") {
  const Parsed parsed("for (let a of a); for (let b of []) b; switch (0) { case 0: let c; case 1: c }");
  CHECK(describe(parsed.statement(0).as<ForEach>().scope) == "a:d");
  CHECK(describe(parsed.statement(1).as<ForEach>().scope) == "b:");
  CHECK(describe(parsed.statement(2).as<Switch>().scope) == "c:d");
}

TEST_CASE("the goal decides where the top level's variables live") {
  const auto kind_of_first = [](std::string_view text, Goal goal) {
    return Parsed(text, goal).top().body_scope->bindings[0]->kind;
  };
  CHECK(kind_of_first("var a", Goal::Script) == BindingKind::Global);
  CHECK(kind_of_first("function a() {}", Goal::Eval) == BindingKind::Global);
  CHECK(kind_of_first("'use strict'; var a", Goal::Eval) == BindingKind::Var);
  CHECK(kind_of_first("var a", Goal::CommonJs) == BindingKind::Var);
  CHECK(kind_of_first("function a() {}", Goal::Module) == BindingKind::BlockFunction);
  CHECK(top_bindings("var a; let b; () => a", Goal::Script) == "a: b:c");
  CHECK(top_bindings("var require = 1").empty());
}

TEST_CASE("a var shares a simple parameter, and starts from any other") {
  const Parsed parsed("function f(a, a, b) { var a; function b() {} } function g(a, b = c, c) { var a; b }");
  CHECK(describe(parsed.function(0).parameter_scope) == "a:r b:r");
  CHECK(describe(parsed.function(0).body_scope).empty());
  const Function& g = parsed.function(1);
  CHECK(describe(g.parameter_scope) == "a: b: c:d");
  CHECK(g.body_scope->bindings[0]->starts_as == g.parameter_scope->bindings[0]);
}

TEST_CASE("a function gets only the implicit bindings that it uses") {
  const auto parameters_of = [](std::string_view text) { return describe(Parsed(text).function().parameter_scope); };
  CHECK(parameters_of("function f(a) { function g() { this, arguments } }") == "a:");
  CHECK(parameters_of("function f(a) { this; () => new.target }") == "a: this: new.target:c");
  CHECK(parameters_of("function f(a) { arguments }") == "a:cr arguments:");
  CHECK(parameters_of("function f(a) { 'use strict'; () => arguments }") == "a: arguments:c");
  CHECK(parameters_of("function f(a) { let arguments; arguments }") == "a:");

  const Parsed parsed("(function f() { f }); (function f() { var f; f })");
  CHECK(expression_of(parsed.statement(0)).as<Function>().own_name_binding);
  CHECK_FALSE(expression_of(parsed.statement(1)).as<Function>().own_name_binding);
}

TEST_CASE("a function in a block of sloppy code also gets a var, unless that would collide") {
  CHECK(top_bindings("{ function a() {} } if (1) function b() {} switch (0) { default: function c() {} }") ==
        "a:r b:r c:r");
  CHECK(top_bindings("try {} catch (a) { { function a() {} } }") == "a:r");
  CHECK(top_bindings("{ { function a() {} } let a }").empty());
  CHECK(top_bindings("{ function module() {} async function a() {} function* b() {} }").empty());
  CHECK(top_bindings("'use strict'; { function a() {} }").empty());

  const Parsed parsed("{ function a() {} } a");
  const auto& declaration = parsed.statement(0).as<Block>().body[0]->as<FunctionDeclaration>();
  CHECK(declaration.binding->kind == BindingKind::BlockFunction);
  CHECK(expression_of(parsed.statement(1)).as<Identifier>().binding == declaration.hoisted_binding);
}

TEST_CASE("fields and static blocks resolve inside the initializers of their class") {
  const Parsed parsed("class A extends B { [k] = this; #m() {} static { var v; A } }");
  const Class& definition = *parsed.statement(0).as<ClassDeclaration>().definition;
  CHECK(describe(definition.scope) == "A:cd *stash*:c #m:c *stash*:c");
  CHECK(definition.members[0].value->as<This>().binding == definition.instance_initializer->this_binding);
  const Scope* block = definition.members[2].value->as<Block>().scope;
  CHECK(describe(block) == "v:");
  CHECK(block->function == definition.static_initializer);
  CHECK(definition.constructor->is_default_constructor);
  CHECK(definition.constructor->this_binding);

  const Parsed plain("class A { m() {} static n() {} }");
  CHECK_FALSE(plain.statement(0).as<ClassDeclaration>().definition->instance_initializer);
}

TEST_CASE("a module shares what it imports and exports") {
  CHECK(top_bindings("import a from 'm'; a; let b, c; export { b }; export default 1", Goal::Module) ==
        "a:cd b:c c: *default*:c");
  CHECK(Parsed("for await (const a of []);", Goal::Module).top().is_async);
  CHECK_FALSE(Parsed("async () => await 1", Goal::Module).top().is_async);
}

}  // namespace
}  // namespace loopscope::ast
