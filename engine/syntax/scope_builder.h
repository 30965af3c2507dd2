// Builds the scopes of scope.h while lowering walks the program, and resolves all names once it has seen the whole.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "syntax/parse.h"
#include "syntax/problems.h"

namespace loopscope::ast::front_end {

// What a private name stands for. A getter and a setter on the same side of a class may share one.
enum PrivateUse : uint8_t { kPrivateGetter = 1, kPrivateSetter = 2, kPrivateValue = 3, kPrivateStatic = 4 };

// A scope, with what is needed only to build it.
struct OpenScope {
  Scope* scope = nullptr;
  OpenScope* parent = nullptr;
  OpenScope* receiver = nullptr;  // The parameters of the nearest function that is no arrow.
  OpenScope* home = nullptr;      // Of its `var`s.
  uint32_t vars_before = 0;
  uint64_t name_filter = 0;      // A bit for each name that it may hold, so that most searches end at once.
  bool has_own_name = false;     // For the parameters of a named function expression.
  bool is_simple_catch = false;  // A catch parameter that is no pattern, which a `var` may pass (Annex B.3.4).
  std::vector<Binding*> bindings;
  std::vector<FunctionDeclaration*> functions;
};

class ScopeBuilder {
 public:
  ScopeBuilder(Program& program, FirstError& errors) : program_(program), errors_(errors) {}

  Scope* enter(ScopeKind kind);
  void enter_parameters(Function& function);
  void leave() { current_ = current_->parent; }
  OpenScope& current() { return *current_; }
  // The initializers of a class are entered again for each field.
  void move_to(OpenScope& scope) { current_ = &scope; }

  // The dead zone lasts up to the offset `end`.
  Binding* declare_lexical(Text name, Range range, BindingKind kind, uint32_t end);
  // Returns false if the name is a parameter already.
  bool declare_parameter(Identifier& name, uint32_t end);
  Binding* declare_var(Text name, Range range);
  void declare_function(FunctionDeclaration& declaration, Text name, Range range, bool is_strict);
  // The name is out of reach before `body_start`, in the heritage of its class.
  void declare_private(PrivateName& name, uint8_t use, uint32_t body_start);
  Binding* declare_stash();

  void use(Identifier& name, bool is_write) { uses_.push_back({&name, current_, is_write}); }
  void use(PrivateName& name) { uses_.push_back({&name, current_, false}); }
  // For This, NewTarget and Callee.
  Binding* use_implicit(BindingKind kind);

  // What the current scope itself declares under this name, or null.
  Binding* find_declared(Text name);

  void finish();

 private:
  struct Key {
    const OpenScope* scope;
    Text name;
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    size_t operator()(const Key& key) const;
  };
  struct Entry {
    Binding* binding = nullptr;
    uint32_t end = 0;
    uint32_t last_var = 0;  // The number of the latest `var` that declared it.
    bool is_sloppy_function = false;
    uint8_t private_use = 0;
  };
  struct Use {
    Node* name;
    OpenScope* scope;
    bool is_write;
  };
  struct SloppyFunction {
    FunctionDeclaration* declaration;
    OpenScope* scope;
  };

  Entry* find(const OpenScope& scope, Text name);
  Entry& insert(OpenScope& scope, Text name, const Entry& entry);
  Entry& add(OpenScope& scope, Text name, BindingKind kind);
  Binding* make_binding(OpenScope& scope, Text name, BindingKind kind);
  Binding* find_parameter(const OpenScope& parameters, Text name);
  Entry* find_or_add_arguments(OpenScope& parameters, Text name);
  Entry& add_var(OpenScope& body, Text name);
  bool blocks_var(const OpenScope& scope, Text name);

  void hoist(const SloppyFunction& function);
  Entry* look_up(OpenScope* scope, Text name);
  void resolve(Identifier& name, const Use& use);
  void resolve(PrivateName& name, const Use& use);
  void close(OpenScope& scope);

  Program& program_;
  FirstError& errors_;
  OpenScope* current_ = nullptr;
  uint32_t var_count_ = 0;
  std::vector<std::unique_ptr<OpenScope>> scopes_;
  std::unordered_map<Key, Entry, KeyHash> entries_;
  std::vector<Use> uses_;
  std::vector<SloppyFunction> sloppy_functions_;
};

}  // namespace loopscope::ast::front_end
