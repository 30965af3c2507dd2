// The abstract syntax tree: close to ESTree, with names resolved to the bindings of scope.h.
// Nodes live in the Program's arena. A pointer is null only where a comment says so.
#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

#include "support/source.h"

namespace loopscope::ast {

struct Binding;
struct Scope;
struct Function;

// With escapes already replaced.
using Text = std::u16string_view;

enum class Kind : uint8_t {
  // Expressions
  Identifier,
  PrivateName,
  This,
  Super,
  NewTarget,
  ImportMeta,
  Null,
  Boolean,
  Number,
  BigInt,
  String,
  RegExp,
  Template,
  TaggedTemplate,
  Array,
  Object,
  Function,
  Class,
  Unary,
  Update,
  Binary,
  Logical,
  Conditional,
  Assignment,
  Sequence,
  Member,
  Call,
  New,
  OptionalChain,
  Spread,
  Yield,
  Await,
  ImportCall,
  // Patterns. An Identifier is one too, and so is a Member (or a Call, which throws) where a pattern assigns.
  ArrayPattern,
  ObjectPattern,
  DefaultPattern,
  // Statements
  Empty,
  Debugger,
  ExpressionStatement,
  Block,
  VariableDeclaration,
  FunctionDeclaration,
  ClassDeclaration,
  If,
  For,
  ForEach,
  While,
  DoWhile,
  Switch,
  Break,
  Continue,
  Return,
  Throw,
  Try,
  Labelled,
  With,
  ExportDefault,
};

struct Node {
  Kind kind{};
  bool is_parenthesized = false;
  Range range;  // Without the parentheses.

  template <class T>
  bool is() const {
    return kind == T::kKind;
  }
  template <class T>
  T& as() {
    assert(is<T>());
    return static_cast<T&>(*this);
  }
  template <class T>
  const T& as() const {
    assert(is<T>());
    return static_cast<const T&>(*this);
  }
};

template <Kind kNodeKind>
struct NodeOf : Node {
  static constexpr Kind kKind = kNodeKind;
  NodeOf() { kind = kNodeKind; }
};

using Nodes = std::span<Node*>;

// Expressions

struct Identifier : NodeOf<Kind::Identifier> {
  Text name;
  Binding* binding = nullptr;  // Null for a name that this program does not declare.
  bool may_be_in_dead_zone = false;
};

// The property of a Member, the key of a class member, or the left side of `in`.
struct PrivateName : NodeOf<Kind::PrivateName> {
  Text name;  // With its `#`.
  Binding* binding = nullptr;
};

struct This : NodeOf<Kind::This> {
  Binding* binding = nullptr;
};

// The object of a Member or the callee of a Call.
struct Super : NodeOf<Kind::Super> {
  Binding* this_binding = nullptr;
  Binding* callee_binding = nullptr;
  Binding* new_target_binding = nullptr;  // Null unless it is called.
};

struct NewTarget : NodeOf<Kind::NewTarget> {
  Binding* binding = nullptr;
};

struct ImportMeta : NodeOf<Kind::ImportMeta> {};
struct Null : NodeOf<Kind::Null> {};

struct Boolean : NodeOf<Kind::Boolean> {
  bool value = false;
};

struct Number : NodeOf<Kind::Number> {
  double value = 0;
};

struct BigInt : NodeOf<Kind::BigInt> {
  Text digits;  // With any 0x, 0o or 0b, without separators and the `n`.
};

struct String : NodeOf<Kind::String> {
  Text value;
};

struct RegExp : NodeOf<Kind::RegExp> {
  Text pattern;
  Text flags;
};

struct TemplatePart {
  Text cooked;
  Text raw;
  bool has_bad_escape = false;  // Allowed under a tag, where the cooked string is then undefined.
};

struct Template : NodeOf<Kind::Template> {
  std::span<TemplatePart> parts;  // One more than the expressions.
  Nodes expressions;
};

struct TaggedTemplate : NodeOf<Kind::TaggedTemplate> {
  Node* tag = nullptr;
  Template* literal = nullptr;
};

struct Array : NodeOf<Kind::Array> {
  Nodes elements;  // Null for a hole.
};

// Unless it is computed, `node` is a String (also for a bare name), a Number, a BigInt or a PrivateName.
struct Key {
  Node* node = nullptr;
  bool is_computed = false;
};

// `Prototype` is `__proto__: value`.
enum class PropertyKind : uint8_t { Value, Shorthand, Method, Getter, Setter, Spread, Prototype };

struct Property {
  PropertyKind kind{};
  Key key;  // Without a node for a spread.
  Node* value = nullptr;
};

struct Object : NodeOf<Kind::Object> {
  std::span<Property> properties;
};

enum class FunctionKind : uint8_t {
  Normal,
  Arrow,
  Method,
  Getter,
  Setter,
  BaseConstructor,
  DerivedConstructor,
  Initializer,  // Stands for the fields and static blocks of a class. Its body is empty.
  // The top level of a program:
  Script,
  Eval,
  CommonJs,  // Has the parameters exports, require, module, __filename and __dirname.
  Module,
};

// The range of a method starts at its first modifier other than `static`, as `toString` needs.
struct Function : NodeOf<Kind::Function> {
  FunctionKind function_kind{};
  bool is_async = false;  // Also for a module with a top-level await.
  bool is_generator = false;
  bool is_strict = false;
  bool has_simple_parameters = true;
  bool has_expression_body = false;     // The body is then one Return, with the expression's range.
  bool is_default_constructor = false;  // Has no parameters and no body, and the range of its class.
  Identifier* name = nullptr;           // Null unless a name follows the `function` keyword.
  Nodes parameters;
  Node* rest = nullptr;  // Null without a rest parameter.
  Nodes body;

  Scope* parameter_scope = nullptr;
  Scope* body_scope = nullptr;
  // These are in the parameter scope, and each is null unless this function, or one inside it, uses it.
  Binding* own_name_binding = nullptr;  // Of a named function expression.
  Binding* this_binding = nullptr;      // Never null in a derived constructor.
  Binding* new_target_binding = nullptr;
  Binding* callee_binding = nullptr;
  Binding* arguments_binding = nullptr;
};

enum class MemberKind : uint8_t { Method, Getter, Setter, Field, StaticBlock };

struct ClassMember {
  MemberKind kind{};
  bool is_static = false;
  Range range;
  Key key;                // Without a node for a static block.
  Node* value = nullptr;  // A Function, a field's initial value (or null), or a static block's Block.
  // Carries a field's computed key, or the function of a private method or accessor, to the initializer. Else null.
  Binding* stash = nullptr;
};

struct Class : NodeOf<Kind::Class> {
  Identifier* name = nullptr;  // Null if anonymous. In a declaration it resolves to the outer binding.
  Node* heritage = nullptr;    // Null without `extends`.
  Function* constructor = nullptr;
  std::span<ClassMember> members;  // Without the constructor.
  // Field values and static blocks resolve inside these, which always have a `this_binding`. Each is null if the class
  // has no field, block, private method or private accessor on that side.
  Function* instance_initializer = nullptr;
  Function* static_initializer = nullptr;

  Scope* scope = nullptr;                 // Holds the inner name, the private names and the stashes.
  Binding* inner_name_binding = nullptr;  // Null if anonymous.
};

enum class UnaryOperator : uint8_t { Minus, Plus, Not, BitNot, Typeof, Void, Delete };

struct Unary : NodeOf<Kind::Unary> {
  UnaryOperator op{};
  Node* operand = nullptr;
};

struct Update : NodeOf<Kind::Update> {
  bool is_increment = false;
  bool is_prefix = false;
  Node* target = nullptr;
};

enum class BinaryOperator : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Equal,
  NotEqual,
  StrictEqual,
  StrictNotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  In,
  Instanceof,
  // Only in a Logical or an Assignment:
  And,
  Or,
  Coalesce,
  // Only in an Assignment, for a plain `=`:
  None,
};

struct Binary : NodeOf<Kind::Binary> {
  BinaryOperator op{};
  uint32_t operator_offset = 0;
  Node* left = nullptr;
  Node* right = nullptr;
};

struct Logical : NodeOf<Kind::Logical> {
  BinaryOperator op{};
  Node* left = nullptr;
  Node* right = nullptr;
};

struct Conditional : NodeOf<Kind::Conditional> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;
};

struct Assignment : NodeOf<Kind::Assignment> {
  BinaryOperator op = BinaryOperator::None;
  uint32_t operator_offset = 0;
  Node* target = nullptr;
  Node* value = nullptr;
};

struct Sequence : NodeOf<Kind::Sequence> {
  Nodes expressions;
};

struct Member : NodeOf<Kind::Member> {
  Node* object = nullptr;
  Key property;
  bool is_optional = false;
};

struct Call : NodeOf<Kind::Call> {
  Node* callee = nullptr;
  Nodes arguments;
  bool is_optional = false;
};

struct New : NodeOf<Kind::New> {
  Node* callee = nullptr;
  Nodes arguments;
};

// Marks how far the optional links inside it short-circuit.
struct OptionalChain : NodeOf<Kind::OptionalChain> {
  Node* expression = nullptr;
};

struct Spread : NodeOf<Kind::Spread> {
  Node* argument = nullptr;
};

struct Yield : NodeOf<Kind::Yield> {
  Node* argument = nullptr;  // Null for a bare `yield`.
  bool delegates = false;
};

struct Await : NodeOf<Kind::Await> {
  Node* argument = nullptr;
};

struct ImportCall : NodeOf<Kind::ImportCall> {
  Node* specifier = nullptr;
  Node* options = nullptr;  // Null if left out.
};

// Patterns

struct ArrayPattern : NodeOf<Kind::ArrayPattern> {
  Nodes elements;        // Null for an elision.
  Node* rest = nullptr;  // Null without `...`.
};

struct PatternProperty {
  Key key;
  Node* target = nullptr;
};

struct ObjectPattern : NodeOf<Kind::ObjectPattern> {
  std::span<PatternProperty> properties;
  Node* rest = nullptr;  // Null without `...`.
};

struct DefaultPattern : NodeOf<Kind::DefaultPattern> {
  Node* target = nullptr;
  Node* value = nullptr;
};

// Statements. Imports and export lists leave no statement, and `export` before a declaration leaves the declaration:
// what they say is in the Program.

struct Empty : NodeOf<Kind::Empty> {};
struct Debugger : NodeOf<Kind::Debugger> {};

struct ExpressionStatement : NodeOf<Kind::ExpressionStatement> {
  Node* expression = nullptr;
};

struct Block : NodeOf<Kind::Block> {
  Nodes body;
  Scope* scope = nullptr;
};

enum class DeclarationKind : uint8_t { Var, Let, Const };

struct Declarator {
  Node* target = nullptr;
  Node* value = nullptr;  // Null without `=`.
};

struct VariableDeclaration : NodeOf<Kind::VariableDeclaration> {
  DeclarationKind declaration_kind{};
  std::span<Declarator> declarators;
};

// As the whole branch of an `if`, it is wrapped in a Block.
struct FunctionDeclaration : NodeOf<Kind::FunctionDeclaration> {
  Function* function = nullptr;
  Binding* binding = nullptr;  // "*default*" for an anonymous default export.
  // The `var` that a function in a block of sloppy code is copied to when control reaches it (Annex B.3.2). Else null.
  Binding* hoisted_binding = nullptr;
};

struct ClassDeclaration : NodeOf<Kind::ClassDeclaration> {
  Class* definition = nullptr;
  Binding* binding = nullptr;  // "*default*" for an anonymous default export.
};

struct If : NodeOf<Kind::If> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;  // Null without `else`.
};

// Each of the three clauses is null if left out.
struct For : NodeOf<Kind::For> {
  Node* initializer = nullptr;  // A VariableDeclaration or an ExpressionStatement.
  Node* test = nullptr;
  Node* update = nullptr;
  Node* body = nullptr;
  Scope* scope = nullptr;
};

enum class Iteration : uint8_t { In, Of, AwaitOf };

struct ForEach : NodeOf<Kind::ForEach> {
  Iteration iteration{};
  Node* target = nullptr;   // A VariableDeclaration with one declarator, or a pattern.
  Node* subject = nullptr;  // Resolves inside `scope`, where the loop's own bindings are in their dead zone.
  Node* body = nullptr;
  Scope* scope = nullptr;
};

struct While : NodeOf<Kind::While> {
  Node* test = nullptr;
  Node* body = nullptr;
};

struct DoWhile : NodeOf<Kind::DoWhile> {
  Node* body = nullptr;
  Node* test = nullptr;
};

struct SwitchCase {
  Node* test = nullptr;  // Null for `default`.
  Nodes body;
};

struct Switch : NodeOf<Kind::Switch> {
  Node* discriminant = nullptr;
  std::span<SwitchCase> cases;
  Scope* scope = nullptr;
};

struct Break : NodeOf<Kind::Break> {
  Text label;
};

struct Continue : NodeOf<Kind::Continue> {
  Text label;
};

struct Return : NodeOf<Kind::Return> {
  Node* argument = nullptr;  // Null for a bare `return`.
};

struct Throw : NodeOf<Kind::Throw> {
  Node* argument = nullptr;
};

// All but `block` are null if left out.
struct Try : NodeOf<Kind::Try> {
  Block* block = nullptr;
  Node* parameter = nullptr;
  Block* handler = nullptr;
  Block* finalizer = nullptr;
  Scope* parameter_scope = nullptr;  // Not null if there is a handler.
};

struct Labelled : NodeOf<Kind::Labelled> {
  Text label;
  Node* body = nullptr;
};

// Valid in sloppy code, but outside the subset: reaching it ends the run.
struct With : NodeOf<Kind::With> {
  Node* object = nullptr;
  Node* body = nullptr;
};

// `export default expression`.
struct ExportDefault : NodeOf<Kind::ExportDefault> {
  Node* value = nullptr;
  Binding* binding = nullptr;
};

}  // namespace loopscope::ast
