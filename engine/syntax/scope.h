// Scopes and their bindings: all that the compiler needs to give each variable a place.
#pragma once

#include <cstdint>
#include <span>

#include "syntax/ast.h"

namespace loopscope::ast {

enum class BindingKind : uint8_t {
  Var,            // Also a function declared at the top of a function, script or eval.
  Global,         // A Var of a script or of a sloppy eval: it lives on the global object.
  Let,            // Also a class declaration, a catch parameter and "*default*".
  Const,          // Also the inner name of a class.
  BlockFunction,  // Declared in a block, a switch or at the top of a module.
  Parameter,
  OwnName,  // Of a named function expression. Assigning to it throws only in strict code.
  Import,
  This,
  NewTarget,
  Callee,
  Arguments,  // A `var arguments` shares it, or starts from it as from a parameter.
  PrivateName,
  Stash,
};

struct Binding {
  Text name;
  BindingKind kind{};
  Scope* scope = nullptr;
  uint32_t id = 0;  // Counts from 0 through the program.
  // It outlives its frame or is shared: an inner function uses it, a module imports or exports it, it is a lexical
  // declaration at the top of a script, or it is a parameter that a sloppy `arguments` object maps. Never a Global.
  bool is_captured = false;
  // Something writes to it other than the one declaration that initializes it. True for every Var that is given a
  // value.
  bool is_reassigned = false;
  // Some Identifier that resolves to it has `may_be_in_dead_zone`. That is so for a Let, Const, Import or non-simple
  // Parameter unless the use is in the same function, after the declaration's end, and the scope is not a switch.
  bool has_dead_zone_use = false;
  // For a Var of a function with non-simple parameters: the parameter of the same name, whose value it starts with.
  // With simple parameters there is no such Var, as the name resolves to the parameter. Repeated simple parameters
  // share one binding.
  Binding* starts_as = nullptr;
};

enum class ScopeKind : uint8_t {
  Parameters,
  Body,  // Of a function, a program or a static block: the home of `var`.
  Block,
  Loop,
  Switch,
  Catch,
  Class,
};

struct Scope {
  ScopeKind kind{};
  Scope* parent = nullptr;
  Function* function = nullptr;  // The one whose frame holds these bindings.
  std::span<Binding*> bindings;
  std::span<FunctionDeclaration*> functions;  // To create on entry, in source order.
};

}  // namespace loopscope::ast
