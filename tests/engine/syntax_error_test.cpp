#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "support/utf.h"
#include "syntax/parse.h"

namespace loopscope {
namespace {

std::optional<ParseError> error_of(std::string_view text, Goal goal = Goal::Script) {
  return parse(Source("main.js", to_utf16(text)), goal).error;
}

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

struct Mistake {
  const char* source;
  const char* message;  // As Node 24 words it.
  const char* culprit;
  const char* part_of_hint;
};

constexpr Mistake kMistakes[] = {
    {"log(“hi there”)", "Invalid or unexpected token", "“", "smart quote"},
    {"let a\u200B = 1", "Invalid or unexpected token", "\u200B", "invisible character (U+200B)"},
    {"f（1）", "Invalid or unexpected token", "（", "only looks like `(`"},
    {"a = 'one\ntwo'", "Invalid or unexpected token", "'", "not closed on its line"},
    {"a /* b", "Invalid or unexpected token", "/", "comment is never closed"},
    {"let 1st", "Invalid or unexpected token", "1", "cannot start with a digit"},
    {"1.toFixed()", "Invalid or unexpected token", "1.toFixed", "parentheses"},
    {"a = `b", "Unexpected end of input", "`", "template is never closed"},
    {"a = /b", "Invalid regular expression: missing /", "/", "regular expression"},
    {"a()\nif (b) {\n  c()\n", "Unexpected end of input", "{", "`{` on line 2 is never closed"},
    {"a\nf(() => {\n  g()\n);", "Unexpected token ')'", ")", "`{` on line 2 is still open"},
    {"f(a, bc;", "missing ) after argument list", "bc", "`(` on line 1 is still open"},
    {"log('it's')", "missing ) after argument list", "'", "backslash"},
    {"f() }", "Unexpected token '}'", "}", "Nothing is open"},
    {"a = { b: 1\n c: 2 }", "Unexpected identifier 'c'", "c", "a comma"},
    {"a = { b: 1; }", "Unexpected token ';'", ";", "commas"},
    {"class A { a() {}, b() {} }", "Unexpected token ','", ",", "no commas"},
    {"class A { function a() {} }", "Unexpected identifier 'a'", "a", "without `function`"},
    {"a || () => 1", "Malformed arrow function parameter list", "=>", "parentheses"},
    {"if a {}", "Unexpected identifier 'a'", "a", "parentheses"},
    {"if (a) {}; else {}", "Unexpected token 'else'", "else", "stray `;`"},
    {"let class = 1", "Unexpected token 'class'", "class", "reserved word"},
    {"function f() { await g() }", "await is only valid in async functions and the top level bodies of modules",
     "await", "`async`"},
    {"function f() { yield 1 }", "Unexpected number", "1", "function*"},
    {"a = <b>c</b>", "Unexpected token '<'", "<", "JSX"},
    {"let a: number", "Unexpected token ':'", ":", "TypeScript"},
    {"interface A {}", "Unexpected identifier 'A'", "A", "TypeScript"},
    {"import a from 'b'", "Cannot use import statement outside a module", "import", "module"},
    {"let a; { var b, a }", "Identifier 'a' has already been declared", "a", "another name"},
    {"const a", "Missing initializer in const declaration", "a", "needs a value"},
    {"if (a + b = c);", "Invalid left-hand side in assignment", "a + b", "==="},
    {"for (;;) f(() => { break; })", "Illegal break statement", "break;", "callback"},
    {"'C:\\users'", "Invalid Unicode escape sequence", "\\u", "write two"},
    {"/(/", "Invalid regular expression: /(/: Unterminated group", "/(/", ""},
};

TEST_CASE("a syntax error names its cause, its place and the way out") {
  for (const Mistake& mistake : kMistakes) {
    const Source source("main.js", to_utf16(mistake.source));
    const ParseError error = parse(source, Goal::Script).error.value_or(ParseError{});
    INFO(std::string(mistake.source), " gave the hint: ", error.hint);
    CHECK(error.message == mistake.message);
    CHECK(to_utf8(source.text(error.range)) == mistake.culprit);
    CHECK(error.hint.find(mistake.part_of_hint) != std::string::npos);
  }
}

TEST_CASE("an error suggests a module where Node would try one") {
  for (const char* text :
       {"import 'a'", "export {}", "import.meta", "await f()", "f(await [])", "let require", "for await (a of b);"}) {
    CHECK_MESSAGE(error_of(text, Goal::CommonJs).value_or(ParseError{}).suggests_module, std::string(text));
  }
  for (const char* text : {"a b", "let a, a", "`${await 1}`"}) {
    CHECK_FALSE_MESSAGE(error_of(text, Goal::CommonJs).value().suggests_module, std::string(text));
  }
}

TEST_CASE("valid syntax beyond the subset is no syntax error") {
  CHECK(error_of("{ using a = f() }").value().failure == ParseFailure::Unsupported);
  CHECK(error_of("await using a = f()", Goal::Module).value().failure == ParseFailure::Unsupported);
  CHECK(error_of("import source a from 'b'", Goal::Module).value().failure == ParseFailure::Unsupported);
}

TEST_CASE("long chains and long runs of comments are ordinary") {
  CHECK_FALSE(error_of(repeat("a + ", 2000) + "a"));
  CHECK_FALSE(error_of("a" + repeat(".then(b => c)", 2000)));
  CHECK_FALSE(error_of(repeat("if (a) b; else ", 2000) + "c"));
  CHECK_FALSE(error_of("a" + repeat("\n// b", 50000) + "\n.c"));
  CHECK_FALSE(error_of(repeat("[", kMaxNesting - 1) + repeat("]", kMaxNesting - 1)));
}

TEST_CASE("what is too large or too deep is refused") {
  const auto failure_of = [](const std::string& text) { return error_of(text).value().failure; };
  CHECK(failure_of(std::string(kMaxSourceLength + 1, ' ')) == ParseFailure::Limit);
  CHECK(failure_of(repeat("[", kMaxNesting) + repeat("]", kMaxNesting)) == ParseFailure::Limit);
  CHECK(failure_of(repeat("[", 100000) + repeat("]", 100000) + "= a") == ParseFailure::Limit);
  CHECK(failure_of(repeat("a => ", 2000) + "a") == ParseFailure::Limit);
  CHECK(failure_of("a" + repeat(".b", kMaxChainLinks + 1)) == ParseFailure::Limit);
  CHECK(failure_of(repeat("{a:", 100000)) == ParseFailure::Syntax);
}

}  // namespace
}  // namespace loopscope
