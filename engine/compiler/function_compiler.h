// Compiles one function. Its methods are spread over the files of this folder, by the kind of syntax.
//
// Registers are a stack: parameters, then the variables of the open scopes, then temporaries. A variable that closures
// share is a Box, which its register holds and which each closure captures directly.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/compile.h"
#include "compiler/emitter.h"

namespace loopscope {

// What the functions of one program share.
struct Compilation {
  static constexpr Register kNoRegister = UINT32_MAX;

  Vm& vm;
  const Source& source;
  std::vector<Register> registers;  // By binding. A module's captured bindings have none.
  Box* import_meta = nullptr;
  std::optional<Range> too_large;
  std::vector<const ast::Class*> classes;  // Those that are being compiled, outermost first.
  Completion completion{};

  bool is_traced() const { return vm.options.trace && !source.is_library(); }
  bool is_setup() const { return source.library() == Source::kSetup; }
};

// The name that an anonymous function or class takes from where it stands.
struct Naming {
  std::u16string text;
  std::optional<Register> key;  // If it is known only at run time.
  uint16_t definition = 0;      // With a key: see Definition.
  std::string inferred;         // Only for stacks.
  bool is_declaration = false;
};

class FunctionCompiler {
 public:
  // `owner` is the class of a constructor or an initializer.
  FunctionCompiler(Compilation& unit, FunctionCompiler* parent, const ast::Function& function, const ast::Class* owner);

  Code* compile(const Naming& naming);
  const std::vector<const ast::Binding*>& captured() const { return captured_; }

 private:
  // Frees the registers that were taken during its life.
  class Temporaries {
   public:
    explicit Temporaries(FunctionCompiler& compiler) : compiler_(compiler), first_(compiler.next_register_) {
      ++compiler.nesting_;
    }
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;
    ~Temporaries() { compiler_.release(first_); }

   private:
    FunctionCompiler& compiler_;
    Register first_;
  };

  // A place that can be read and written, with its parts already evaluated.
  struct Reference {
    enum class Kind : uint8_t { Variable, Field, Element, Private, Super, Invalid };
    Kind kind{};
    const ast::Node* node = nullptr;
    Register object = 0;  // For Super, the first of [base, this, key].
    Register key = 0;
    PropertyKey field;
  };

  enum class Store : uint8_t { Assign, Initialize };

  // A `break`, `continue` or `return` on its way out.
  struct Exit {
    size_t depth = 0;             // How many controls stay open.
    std::optional<Label> target;  // None for a return.
    bool operator==(const Exit&) const = default;
  };

  // A statement that exits can aim at, or that has work to do when they pass through it.
  struct Control {
    std::vector<ast::Text> labels;
    std::optional<Label> break_target;
    std::optional<Label> continue_target;
    bool takes_plain_break = false;
    // For a `finally` or an open iterator. An exit jumps to a stub after the guarded code, with any value here.
    std::optional<Register> exit_value;
    std::vector<std::pair<Exit, Label>> stubs;
    // For a loop that has shown no way out so far: its row in `Code::loops`, and the flag that it tests, if any.
    std::optional<size_t> endless_loop;
    ast::Text flag;
  };

  // A row of the table of variables, whose scope ends with the Temporaries that it began in.
  struct OpenVariable {
    size_t row = 0;
    uint32_t nesting = 0;
  };

  void emit(Op op, std::initializer_list<uint32_t> operands = {}) { out_.emit(op, operands); }

  // functions.cpp
  void compile_module_instantiation();
  void adopt(const ast::Binding& binding, Register source);
  void bind_special_variables(Register collected);
  void bind_parameters(Register collected);
  void compile_body();
  void compile_epilogue(uint32_t guarded_start);
  void emit_return(Register result);
  void compile_function(const ast::Function& function, Register target, const Naming& naming,
                        const ast::Class* owner = nullptr);
  Range header_of(Range range) const;
  void trace_statement(Range range);
  void throw_error(ErrorType type, std::string_view message);

  // variables.cpp
  Register allocate(uint32_t count = 1);
  Register allocate_variable();
  void release(Register first);
  // The target itself, if writing to it early does no harm.
  Register scratch(Register target);
  void move(Register target, Register source);
  void load(Register target, Value constant);
  Value intern(ast::Text text);
  uint32_t global_cache(ast::Text name);
  void declare(const ast::Binding& binding);
  void enter_scope(const ast::Scope& scope);
  void create_functions(const ast::Scope& scope);
  void declare_globals(const ast::Scope& scope, bool is_check);
  void declare_presets(const ast::Scope& scope);
  bool is_local(const ast::Binding& binding) const;
  uint32_t capture_index(const ast::Binding& binding);
  std::optional<Register> plain_register(const ast::Node& node) const;
  Register read_binding(const ast::Binding& binding);
  void load_binding(const ast::Binding& binding, Register target, bool may_be_in_dead_zone = false);
  void store_binding(const ast::Binding& binding, Register source);
  void load_variable(const ast::Identifier& name, Register target, Op global_op = Op::GetGlobal);
  void store_variable(const ast::Identifier& name, Register source, Store store);
  static bool is_assignable(const ast::Binding& binding) {
    using enum ast::BindingKind;
    return binding.kind != Const && binding.kind != Import && binding.kind != OwnName;
  }
  bool is_this_late(const ast::Binding& binding) const;

  void name_promise(const ast::Identifier& name, Register value);

  // variable_table.cpp
  void describe_scope(const ast::Scope& scope, Variable& variable) const;
  // Null if it gets no row.
  Variable* note_variable(const ast::Binding& binding, Variable::Storage storage, uint32_t index);
  void note_argument(const ast::Binding& binding, Register argument);
  void open_variable(const ast::Binding& binding);
  void close_variables();
  void close_body_variables();
  void finish_variable_table();

  // expressions.cpp
  void compile_into(const ast::Node& node, Register target);
  void compile_named(const ast::Node& node, Register target, const Naming& naming);
  void compile_effect(const ast::Node& node);
  // A variable's own register where it can be; else `spare`, or a new one.
  Register compile_value(const ast::Node& node, std::optional<Register> spare = {});
  // Likewise, but the register keeps its value while `later` is evaluated.
  Register compile_before(const ast::Node& node, std::initializer_list<const ast::Node*> later,
                          std::optional<Register> spare = {});
  std::optional<Value> constant_of(const ast::Node& node);
  void compile_unary(const ast::Unary& node, Register target);
  static bool may_change(const ast::Node& variable, std::initializer_list<const ast::Node*> later);
  void compile_import(const ast::Node& node, Register target);
  void compile_binary(const ast::Binary& node, Register target);
  void emit_arithmetic(ast::BinaryOperator op, Register target, Register left, const ast::Node& right, Range range,
                       uint32_t caret);
  void compile_logical(const ast::Logical& node, Register target);
  void emit_short_circuit(ast::BinaryOperator op, Register left, Label end);
  void compile_conditional(const ast::Conditional& node, Register target);
  void compile_branch(const ast::Node& test, bool when, Label target);
  bool compile_comparison_branch(const ast::Binary& test, bool when, Label target);

  // chains.cpp
  bool is_long_chain(const ast::Node& node) const;
  void compile_long_chain(const ast::Node& node, Register target);

  // literals.cpp
  void compile_array(ast::Nodes elements, Register target, bool is_for_call = false);
  void compile_object(const ast::Object& node, Register target);
  size_t compile_leading_properties(const ast::Object& node, Register target);
  void compile_property(const ast::Property& property, Register object);
  void define_member(Register object, const ast::Key& key, const ast::Node& value_node, uint16_t definition);
  void name_iterable(const ast::Node& iterable, bool is_async = false);
  void compile_regexp(const ast::RegExp& node, Register target);
  std::optional<PropertyKey> static_key(const ast::Key& key);
  Naming naming_for(PropertyKey key, uint16_t definition = 0);
  void compile_key(const ast::Key& key, Register target);
  void compile_template(const ast::Template& node, Register target);
  Value make_template_object(const ast::Template& node);

  // references.cpp
  Reference compile_reference(const ast::Node& node, const ast::Node* later = nullptr,
                              std::optional<Register> spare = {});
  void mark_reference(const Reference& reference);
  static Naming naming_for(const ast::Node& target, const ast::Node& value);
  void load_this(const ast::Binding& binding, Register target, Range range);
  std::optional<Register> writable_register(const ast::Node& target) const;
  void compile_delete(const ast::Node& operand, Register target);
  void load_reference(const Reference& reference, Register target);
  void store_reference(const Reference& reference, Register source, Store store = Store::Assign);
  Register compile_assignment(const ast::Assignment& node);
  Register assign_variable(const ast::Identifier& name, const ast::Node& value, Store store, Range range,
                           uint32_t caret);
  Register compile_compound_assignment(const ast::Assignment& node);
  void compile_update(const ast::Update& node, std::optional<Register> target);
  void compile_optional_chain(Register target, Value if_cut_short, FunctionRef<void()> compile_inside);

  // calls.cpp
  Register open_window(Register target);
  // Fills the callee and `this` of a window. Returns false if it leaves `this` to be undefined.
  bool compile_callee(const ast::Node& callee, Register window);
  void compile_call(const ast::Call& node, Register target);
  void compile_new(const ast::New& node, Register target);
  void compile_tagged_template(const ast::TaggedTemplate& node, Register target);
  void compile_super_call(const ast::Call& node, Register target);
  // Returns their count, or nothing if it made one array of them.
  std::optional<uint32_t> compile_arguments(ast::Nodes arguments);
  void emit_method_call(Register target, Register method, Register receiver, std::optional<Register> argument = {});
  void forward_to_super(Register arguments);
  void bind_this(const ast::Binding& binding, Register constructor, Register instance);
  void initialize_fields(Register constructor, Register instance);

  // patterns.cpp
  // `source` is the expression that the value came from, for messages. It may be null.
  void bind_pattern(const ast::Node& pattern, Register value, Store store, const ast::Node* source = nullptr,
                    bool is_nested = false);
  void bind_element(const ast::Node& element, Store store, FunctionRef<void(Register)> fetch, bool is_nested = true);
  void bind_array_pattern(const ast::ArrayPattern& pattern, Register value, Store store, const ast::Node* source);
  void bind_object_pattern(const ast::ObjectPattern& pattern, Register value, Store store, const ast::Node* source,
                           bool is_nested);

  // statements.cpp
  void compile_statements(ast::Nodes statements);
  void compile_statement(const ast::Node& node);
  void compile_block(const ast::Block& node);
  void compile_declaration(const ast::VariableDeclaration& node);
  void compile_if(const ast::If& node);
  void compile_switch(const ast::Switch& node);
  void compile_labelled(const ast::Labelled& node);
  void compile_return(const ast::Return& node);
  void compile_try(const ast::Try& node);
  void compile_try_catch(const ast::Try& node);
  void compile_jump(const ast::Node& node, ast::Text label);
  void compile_expression_statement(const ast::ExpressionStatement& node);
  void compile_default_named(const ast::Node& statement, const ast::Node& value, const ast::Binding& binding);
  void emit_exit(const Exit& exit, Register value);
  void reset_completion();
  Control pop_control();

  // loops.cpp
  Control loop_control();
  std::optional<ast::Text> waited_flag(const ast::Node* test);
  // Code leaves the controls from that depth up, or else writes to a variable of that name.
  void note_way_out(size_t depth, ast::Text variable = {});
  void compile_loop(const ast::Node& node, const ast::Node* test, const ast::Node* update, const ast::Node& body,
                    const ast::Scope* scope);
  void compile_back_edge(const ast::Node* test, Emitter::OpenLoop loop, Label top, Label exit);
  void compile_for(const ast::For& node);
  void compile_for_in(const ast::ForEach& node);
  void compile_for_of(const ast::ForEach& node);
  Register compile_subject(const ast::ForEach& node);
  void compile_turn(const ast::ForEach& node, Register value);
  void renew_bindings(const ast::Scope* scope);
  // Pops the control of an open iterator, and emits what closes it when [start, end) is left early.
  void finish_iterator_guard(Register iterator, uint32_t start, uint32_t end, bool is_async);
  void close_iterator(Register iterator, bool is_async);

  // classes.cpp
  void compile_class(const ast::Class& node, Register target, const Naming& naming);
  void compile_class_member(const ast::ClassMember& member, Register home);
  void name_subject(const ast::Node& subject, bool is_async = false);  // Of a loop or an array pattern.
  void name_private_receiver(const Reference& reference);
  void compile_initializer();
  void compile_field(const ast::ClassMember& member);

  // coroutines.cpp
  void emit_await(Register target, Register value, Range range);
  void compile_yield(const ast::Yield& node, Register target);
  void compile_yield_star(const ast::Yield& node, Register target);

  Compilation& unit_;
  Vm& vm_;
  FunctionCompiler* parent_;
  const ast::Function& function_;
  const ast::Class* owner_;
  Code* code_;
  Emitter out_;

  Register next_register_ = 0;
  uint32_t nesting_ = 0;  // Of Temporaries.
  std::vector<OpenVariable> open_variables_;
  std::vector<bool> holds_variable_;
  std::vector<const ast::Binding*> captured_;
  std::unordered_map<uint64_t, uint32_t> capture_indices_;  // By binding.
  std::vector<Control> controls_;
  std::vector<ast::Text> pending_labels_;  // For the next loop.
  std::optional<Label> chain_end_;         // Of the optional chain that is being compiled.
  std::optional<Register> completion_;     // The value of an eval so far.
  struct {
    const ast::Node* node = nullptr;
    Register value = 0;
  } chain_so_far_;  // The part of a long chain that has been compiled.
  Register coroutine_ = 0;
  // Where a function that has more to do than return sends its result.
  std::optional<Label> epilogue_;
  Register result_ = 0;
};

}  // namespace loopscope
