// Lowers the concrete tree to the AST in one walk, which also declares the names and checks the early errors.
// Its parts are in the lower_*.cpp files.
#pragma once

#include <cstdint>
#include <vector>

#include "syntax/concrete_tree.h"
#include "syntax/parse.h"
#include "syntax/problems.h"
#include "syntax/scope_builder.h"

namespace loopscope::ast::front_end {

class Lowering {
 public:
  Lowering(const Source& source, Goal goal, Program& program, FirstError& errors)
      : source_(source), goal_(goal), program_(program), errors_(errors), scopes_(program, errors) {}

  void lower_program(const Syntax& root);

 private:
  struct Label {
    Text name;
    bool is_loop;
    const Label* outer;
  };

  // What the code being lowered may do. Each function starts a new one.
  struct Context {
    Function* function = nullptr;
    bool is_strict = false;
    bool allows_await = false;
    bool reserves_await = false;
    bool allows_yield = false;
    bool allows_return = false;
    bool allows_new_target = false;
    bool allows_super_property = false;
    bool allows_super_call = false;
    bool forbids_arguments = false;
    bool in_parameters = false;
    bool allows_break = false;
    bool allows_continue = false;
    const Label* labels = nullptr;
  };

  // What the names in a pattern do.
  struct Binder {
    enum class Action : uint8_t { Assign, DeclareVar, DeclareLexical, DeclareParameter };
    Action action = Action::Assign;
    BindingKind kind = BindingKind::Let;
    uint32_t end = 0;  // Of the dead zone.
    bool has_value = true;
    bool is_exported = false;
  };

  // Where a statement stands, which decides the declarations that it may be.
  enum class Position : uint8_t { TopLevel, List, Labelled, Branch, Body };

  // Counts one level of recursion, or the links of a chain, for as long as it lives.
  class Descent {
   public:
    Descent(Lowering& lowering, Range range, uint32_t links = 0);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent();
    bool is_too_deep() const;

   private:
    Lowering& lowering_;
    uint32_t links_;
  };

  template <class T>
  T* make(Range range) {
    T* node = program_.arena.make<T>();
    node->range = range;
    return node;
  }
  Text text(const Syntax& node) const { return source_.text(node.range); }
  void report(const Problem& problem, Range range, Text subject = {});
  // Reports, and gives a stand-in for the node.
  Node* reject(const Problem& problem, Range range, Text subject = {});
  bool has_line_break(uint32_t start, uint32_t end) const;

  // lower_tokens.cpp
  Text lower_name(const Syntax& node);
  Identifier* lower_identifier(const Syntax& node);
  Identifier* lower_reference(const Syntax& node, bool is_write);
  Identifier* lower_bound_name(const Syntax& node);
  PrivateName* lower_private_name(const Syntax& node);
  String* lower_string(const Syntax& node);
  Node* lower_number(const Syntax& node);
  Node* lower_regexp(const Syntax& node);
  Template* lower_template(const Syntax& node, bool is_tagged);
  TemplatePart lower_template_part(const Syntax& node, bool is_tagged);

  // lower_expressions.cpp
  Node* lower_expression(const Syntax& node);
  Node* lower_optional_expression(const Syntax* node);
  // What is inside any parentheses that hold one expression.
  static const Syntax& unparenthesized(const Syntax& node);
  Node* lower_parenthesized(const Syntax& node);
  Node* lower_sequence(const Syntax& node);
  Nodes lower_elements(const Syntax& list);
  Node* lower_object(const Syntax& node);
  Property lower_property(const Syntax& node);
  Key lower_key(const Syntax& node);
  Node* lower_meta_property(const Syntax& node);
  Node* lower_import_call(const Syntax& node);
  Node* lower_await(const Syntax& node);
  Node* lower_yield(const Syntax& node);
  void note_await(Range range);

  // lower_operators.cpp
  Node* lower_unary(const Syntax& node);
  Node* lower_update(const Syntax& node);
  Node* lower_binary_chain(const Syntax& node);
  Node* lower_binary(const Syntax& node, Node* left);
  Node* lower_conditional(const Syntax& node);
  Node* lower_assignment(const Syntax& node);

  // lower_chains.cpp
  Node* lower_chain(const Syntax& node);
  Node* lower_chain_start(const Syntax& link);
  Node* lower_member(const Syntax& link, Node* object);
  Node* lower_call(const Syntax& link, Node* callee);
  Node* lower_new(const Syntax& node);

  // lower_patterns.cpp
  Node* lower_simple_target(const Syntax& node, const Problem& problem, bool allows_call);
  Node* lower_assignment_target(const Syntax& node, const Problem& problem);
  Node* lower_pattern(const Syntax& node, const Binder& binder);
  Node* lower_pattern_with_default(const Syntax& node, const Binder& binder);
  Node* add_default(Node* target, const Syntax* value, Range range);
  Node* lower_array_pattern(const Syntax& node, const Binder& binder);
  Node* lower_object_pattern(const Syntax& node, const Binder& binder);
  Node* lower_rest(const Syntax& spread, const Binder& binder, const Problem& if_not_last);
  Identifier* bind(const Syntax& node, const Binder& binder);

  // lower_functions.cpp
  bool has_strict_directive(const Syntax& body) const;
  Function* make_function(const Syntax& node, FunctionKind kind);
  void enter_function(Function& function);
  void fill_function(Function& function, const Syntax& node);
  void lower_parameters(Function& function, const Syntax* list);
  void lower_function_body(Function& function, const Syntax& body);
  Function* lower_function(const Syntax& node, FunctionKind kind);
  Function* lower_method(const Syntax& node);
  Node* lower_function_declaration(const Syntax& node, bool may_be_anonymous);

  // lower_classes.cpp
  struct OpenClass;
  Class* lower_class(const Syntax& node);
  Node* lower_class_declaration(const Syntax& node, bool may_be_anonymous);
  void lower_class_member(OpenClass& open, const Syntax& node);
  Key lower_member_key(const OpenClass& open, const Syntax& definition, bool is_static);
  void lower_constructor(Class& definition, const Syntax& method);
  Function* make_default_constructor(const Class& definition);
  Node* lower_in_initializer(OpenClass& open, bool is_static, const Syntax* code);

  // lower_statements.cpp
  Nodes lower_statements(const Syntax* first, Position position);
  Node* lower_statement(const Syntax& node, Position position);
  Node* lower_expression_statement(const Syntax& node);
  Block* lower_block(const Syntax& node, ScopeKind kind);
  Node* lower_declaration(const Syntax& node, Position position);
  Node* lower_function_statement(const Syntax& node, Position position);
  VariableDeclaration* lower_variables(const Syntax& node, const Syntax* loop_subject, bool is_exported);
  Node* lower_if_chain(const Syntax& node);
  Node* lower_switch(const Syntax& node);
  Node* lower_try(const Syntax& node);
  Node* lower_with(const Syntax& node);
  Node* lower_condition(const Syntax& parenthesized);

  // lower_loops.cpp, with the statements that jump
  Node* lower_loop_body(const Syntax& loop);
  Node* lower_for(const Syntax& node);
  Node* lower_for_each(const Syntax& node);
  Node* lower_loop_variable(const Syntax& loop, bool is_in);
  Node* lower_while(const Syntax& node);
  Node* lower_do_while(const Syntax& node);
  Node* lower_labelled(const Syntax& node, Position position);
  const Label* find_label(Text name) const;
  Node* lower_break(const Syntax& node);
  Node* lower_continue(const Syntax& node);
  Node* lower_return(const Syntax& node);
  Node* lower_throw(const Syntax& node);

  // lower_modules.cpp
  Node* lower_module_item(const Syntax& node, Position position);
  uint32_t lower_request(const Syntax& statement);
  Text lower_export_name(const Syntax& node);
  void lower_import(const Syntax& node);
  void add_import(const Syntax& local_name, ImportEntry entry);
  void lower_export_list(const Syntax& node);
  Node* lower_exported_declaration(const Syntax& node, bool is_default);
  Node* lower_default_export(const Syntax& node);
  void export_local(Text local_name, Text exported_name, Range range);
  void resolve_exports();

  const Source& source_;
  Goal goal_;
  Program& program_;
  FirstError& errors_;
  ScopeBuilder scopes_;
  Context context_;
  uint32_t nesting_ = 0;
  uint32_t links_ = 0;
};

// The name of the binding that an anonymous default export has.
constexpr Text kDefaultExportName = u"*default*";

}  // namespace loopscope::ast::front_end
