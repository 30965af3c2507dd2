// The concrete syntax tree: what Tree-sitter parsed, copied in one pass into nodes that are cheap to revisit.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/arena.h"
#include "support/source.h"

namespace loopscope::ast::front_end {

// The order matters to unexpected_token.cpp: a node from Identifier on can end an operand. It also tells the symbols
// here from Other, so lowering need not name each of them.
// clang-format off
#define LOOPSCOPE_GRAMMAR_SYMBOLS(X) \
  X(Hashbang, hashbang) X(Error, ERROR) \
  X(ImportStatement, import_statement) X(ImportClause, import_clause) X(NamespaceImport, namespace_import) \
  X(NamedImports, named_imports) X(ExportStatement, export_statement) X(NamespaceExport, namespace_export) \
  X(Empty, empty_statement) X(Debugger, debugger_statement) X(ExpressionStatement, expression_statement) \
  X(Block, statement_block) X(VariableDeclaration, variable_declaration) X(LetDeclaration, lexical_declaration) \
  X(LoopDeclaration, loop_declaration) X(Declarator, variable_declarator) \
  X(FunctionDeclaration, function_declaration) X(ClassDeclaration, class_declaration) X(If, if_statement) \
  X(For, for_statement) X(ForEach, for_in_statement) X(While, while_statement) X(DoWhile, do_statement) \
  X(Switch, switch_statement) X(Break, break_statement) X(Continue, continue_statement) \
  X(Return, return_statement) X(Throw, throw_statement) X(Try, try_statement) X(Labelled, labeled_statement) \
  X(With, with_statement) \
  X(Identifier, identifier) X(PrivateName, private_property_identifier) X(This, this) X(Super, super) \
  X(True, true) X(False, false) X(Null, null) X(Number, number) X(String, string) X(RegExp, regex) \
  X(Template, template_string) X(TemplateCharacters, template_characters) X(Object, object) X(Pair, pair) \
  X(Shorthand, shorthand_property) X(ComputedName, computed_property_name) X(Array, array) X(Elision, elision) \
  X(Spread, spread_element) X(Function, function_expression) X(Arrow, arrow_function) X(Class, class) \
  X(ClassBody, class_body) X(Method, method_definition) X(Field, field_definition) \
  X(Parenthesized, parenthesized_expression) X(MetaProperty, meta_property) X(ImportCall, import_call) \
  X(Member, member_expression) X(Subscript, subscript_expression) X(Call, call_expression) X(New, new_expression) \
  X(Unary, unary_expression) X(Await, await_expression) X(Update, update_expression) X(Binary, binary_expression) \
  X(Conditional, ternary_expression) X(Assignment, assignment_expression) X(Yield, yield_expression) \
  X(Sequence, sequence_expression) \
  X(OptionalDot, optional_dot) X(AsyncCallee, async_callee) X(StaticModifier, static_modifier) \
  X(InKeyword, in_keyword)

#define LOOPSCOPE_GRAMMAR_FIELDS(X) \
  X(Alias, alias) X(Alternative, alternative) X(Argument, argument) X(Arguments, arguments) X(Async, async) \
  X(Attributes, attributes) X(Body, body) X(Condition, condition) X(Consequence, consequence) \
  X(Constructor, constructor) X(Declaration, declaration) X(Default, default) X(Finalizer, finalizer) \
  X(Handler, handler) X(Heritage, heritage) X(Increment, increment) X(Initializer, initializer) X(Kind, kind) \
  X(Left, left) X(Name, name) X(Object, object) X(Operator, operator) X(Parameter, parameter) \
  X(Parameters, parameters) X(Property, property) X(Right, right) X(Source, source) X(Star, star) X(Value, value)
// clang-format on

#define LOOPSCOPE_ENUMERATOR(name, grammar_name) name,
enum class Symbol : uint8_t { Other, LOOPSCOPE_GRAMMAR_SYMBOLS(LOOPSCOPE_ENUMERATOR) };
enum class Field : uint8_t { None, LOOPSCOPE_GRAMMAR_FIELDS(LOOPSCOPE_ENUMERATOR) };
#undef LOOPSCOPE_ENUMERATOR

// A named node, or a keyword or punctuator that has a field. Iterating it gives its children.
struct Syntax {
  Symbol symbol{};
  Field field{};
  bool precedes_comma = false;
  Range range;
  const Syntax* first = nullptr;
  const Syntax* next = nullptr;

  // The first such child, or null.
  const Syntax* find(Field wanted) const;
  const Syntax* find(Symbol wanted) const;
  // For a child that the grammar guarantees.
  const Syntax& operator[](Field wanted) const { return *find(wanted); }

  struct Iterator {
    const Syntax* node;
    const Syntax& operator*() const { return *node; }
    void operator++() { node = node->next; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {first}; }
  static Iterator end() { return {nullptr}; }
};

// The root is the program or an Error. The children of an Error, which have none of their own, are all the nodes and
// tokens that the parser had yet to put together, and last the token that it could not take: an Error itself if
// its characters make no token.
const Syntax& parse_concrete_tree(std::u16string_view text, bool is_module, Arena& arena);

}  // namespace loopscope::ast::front_end
