#include "explain/variables.h"

#include <algorithm>

#include <unordered_set>
#include "explain/report_writer.h"
#include "explain/value_view.h"
#include "runtime/runtime.h"
#include "vm/coroutine.h"

namespace loopscope {
namespace {

constexpr size_t kUsualLimit = 50;

struct Binding {
  std::string name;
  const char* kind = "";
  Value value;  // Empty in the dead zone.
  const Box* box = nullptr;
};

struct Scope {
  const char* kind = "";
  std::string title;
  std::vector<Binding> bindings;
};

// `registers` is null to ask only for what the function has captured.
std::optional<Binding> read(const Variable& variable, Closure* function, const Value* registers, uint32_t offset) {
  const Box* box = nullptr;
  if (variable.storage == Variable::Storage::Capture) {
    box = function->captures()[variable.index];
    if (box == nullptr) return std::nullopt;
  } else if (registers == nullptr || offset < variable.start || offset >= variable.end) {
    return std::nullopt;
  } else if (variable.storage == Variable::Storage::BoxInRegister) {
    box = registers[variable.index].as<Box>();
  }
  return Binding{variable.name, variable.kind, box != nullptr ? box->value : registers[variable.index], box};
}

// Innermost first. It sets `self` if `this` is a variable.
std::vector<Scope> scopes_of(Closure* function, const Value* registers, uint32_t offset, std::optional<Value>& self) {
  std::vector<Scope> scopes;
  if (function->code->variables == nullptr) return scopes;
  uint32_t depth = UINT32_MAX;
  for (const Variable& variable : *function->code->variables) {
    std::optional<Binding> binding = read(variable, function, registers, offset);
    if (!binding) continue;
    if (variable.name == "this") {
      self = binding->value;
      continue;
    }
    if (std::exchange(depth, variable.scope_depth) != variable.scope_depth)
      scopes.push_back({variable.scope_kind, variable.scope_title});
    scopes.back().bindings.push_back(std::move(*binding));
  }
  return scopes;
}

class VariablesWriter : ReportWriter {
 public:
  VariablesWriter(const StateReader& reader, StepIndex step, const Question& question, Vm& vm)
      : ReportWriter(reader), vm_(vm), step_(step), question_(question), limit_(question.limit.value_or(kUsualLimit)) {}

  std::string write() {
    json_.begin_object().key("frames").begin_array();
    write_frames();
    json_.end_array().key("globals").begin_array();
    write_globals();
    json_.end_array().key("objects").begin_object();
    has_written_variables_ = true;
    for (size_t index = 0; index < objects_.size(); ++index)
      write_object(objects_[index]);  // NOLINT(*-loop-convert): it grows
    return json_.end_object().end_object().take();
  }

 private:
  void write_frames() {
    const std::span<Frame> frames = vm_.stack.frames();
    const size_t first = question_.frame ? 0 : frames.size() - std::min(frames.size(), limit_);
    for (size_t index = first; index < frames.size(); ++index) {
      const FrameId id = identity_of(trace_, frames[index].trace_id);
      if (question_.frame.value_or(id) != id) continue;
      const bool is_top = index + 1 == frames.size();
      const SiteId site = is_top ? trace_.steps[step_].site : trace_.frames[frames[index + 1].trace_id].call_site;
      write_frame(frames[index], id, trace_.sites[site].line());
      if (question_.frame) return;
    }
    auto* parked = static_cast<Coroutine*>(vm_.recorder.followed_coroutine());
    if (parked == nullptr || parked->state > Coroutine::State::Suspended) return;
    const Frame frame = parked->saved_frame();
    write_frame(frame, question_.frame.value_or(0), frame.code->place_at(frame.pc).line());
  }

  void write_frame(const Frame& frame, FrameId id, uint32_t line) {
    json_.begin_object().key("id").number(id).key("name").string(trace_.texts[trace_.frames[id].name]);
    json_.key("line").number(line).key("native").boolean(frame.code == nullptr);
    std::optional<Value> self;
    json_.key("scopes").begin_array();
    if (frame.code != nullptr && frame.code->variables != nullptr) {
      realm_ = frame.code->realm;
      auto* function = static_cast<Closure*>(frame.callee());
      for (const Scope& scope : scopes_of(function, frame.registers, frame.code->offset_of(frame.pc), self))
        write_scope(scope);
      if (!self && frame.code->function_kind != ast::FunctionKind::Arrow) self = frame.registers[kThisRegister];
    }
    json_.end_array().key("this");
    write_this(frame, self.value_or(Value::empty()));
    json_.end_object();
  }

  // A sloppy function makes an object of `this` only if it uses it.
  void write_this(const Frame& frame, Value self) {
    if (self.is_empty()) {
      json_.null();
    } else if (self.is_object() || frame.code->is_strict || frame.code->function_kind == ast::FunctionKind::Arrow) {
      write_value(self);
    } else if (self.is_nullish()) {
      write_value(frame.code->realm->global);
    } else {
      std::string type = type_name_of(self);
      type[0] = static_cast<char>(type[0] - 'a' + 'A');
      begin_value("object", format_text("{}({})", self.is_bigint() ? "BigInt" : type, view_of(vm_, self))).end_object();
    }
  }

  void write_globals() {
    const Realm& realm = realm_ != nullptr ? *realm_ : *vm_.realms.front();
    Scope script{"script", "Script"};
    for (const PropertyKey name : realm.lexical_names()) {
      const Realm::Lexical& lexical = *realm.find_lexical(name);
      script.bindings.push_back(
          {name.as_string()->to_utf8(), lexical.is_constant ? "const" : "let", lexical.box->value, lexical.box});
    }
    Scope global{"global", "Global"};
    for (const uint32_t slot : added_globals(realm.global)) {
      const String* name = realm.global->shape()->entries()[slot].key.as_string();
      const Value value = realm.global->slots()[slot];
      const auto* closure = value.try_as<Closure>();
      const bool is_declaration = closure != nullptr && closure->code->is_declaration && closure->code->name == name;
      global.bindings.push_back({name->to_utf8(), is_declaration ? "function" : "var", value});
    }
    for (const Scope* scope : {&script, &global}) {
      if (!scope->bindings.empty()) write_scope(*scope);
    }
  }

  void write_scope(const Scope& scope) {
    json_.begin_object().key("kind").string(scope.kind).key("title").string(scope.title);
    write_number("count", scope.bindings.size());
    json_.key("bindings").begin_array();
    for (const Binding& binding : std::span(scope.bindings).first(std::min(scope.bindings.size(), limit_))) {
      json_.begin_object().key("name").string(binding.name).key("kind").string(binding.kind);
      if (binding.box != nullptr) write_number("id", id_of(binding.box));
      json_.key("value");
      binding.value.is_empty() ? static_cast<void>(json_.null()) : write_value(binding.value);
      json_.end_object();
    }
    json_.end_array().end_object();
  }

  ObjectId id_of(const Cell* cell) const {
    constexpr int kAgentShift = 36;
    return vm_.heap.place_of(cell) + (ObjectId{vm_.recorder.agent()} << kAgentShift);
  }
  bool is_open(ObjectId id) const { return std::ranges::find(question_.open, id) != question_.open.end(); }

  JsonWriter& begin_value(const char* type, std::string_view text) {
    return json_.begin_object().key("type").string(type).key("text").string(text);
  }

  void write_value(Value value) {
    begin_value(type_name_of(value), view_of(vm_, value));
    if (value.is_object()) {
      const ObjectId id = id_of(value.as_object());
      write_number("object", id);
      if ((!has_written_variables_ || is_open(id)) && seen_.insert(id).second) objects_.push_back(value.as_object());
    }
    json_.end_object();
  }

  void write_object(Object* object) {
    const ObjectId id = id_of(object);
    const PropertyViews properties =
        properties_of(vm_, object, is_open(id) ? std::max(limit_, question_.open_limit.value_or(0)) : limit_);
    json_.key(format_text("{}", id)).begin_object().key("text").string(view_of(vm_, object));
    write_number("count", properties.count);
    json_.key("properties").begin_array();
    for (const PropertyView& property : properties.first) write_property(property);
    json_.end_array();
    if (auto* function = object->try_as<Closure>()) write_closure(function);
    json_.end_object();
  }

  void write_property(const PropertyView& property) {
    json_.begin_object().key("key").string(property.key).key("kind").string(property.kind).key("value");
    property.value.is_empty() ? static_cast<void>(begin_value(property.type, property.text).end_object())
                              : write_value(property.value);
    if (!property.key_value.is_empty()) {
      json_.key("keyValue");
      write_value(property.key_value);
    }
    json_.end_object();
  }

  void write_closure(Closure* function) {
    std::optional<Value> self;
    Scope all{"closure", "Closure"};
    for (const Scope& scope : scopes_of(function, nullptr, 0, self)) {
      for (const Binding& binding : scope.bindings) all.bindings.push_back(binding);
    }
    if (all.bindings.empty()) return;
    json_.key("closure");
    write_scope(all);
  }

  Vm& vm_;
  StepIndex step_;
  const Question& question_;
  size_t limit_;
  const Realm* realm_ = nullptr;  // Of the innermost frame that was written.
  bool has_written_variables_ = false;
  std::vector<Object*> objects_;
  std::unordered_set<ObjectId> seen_;
};

}  // namespace

std::string report_variables(const StateReader& reader, StepIndex step, const Question& question, Vm* vm) {
  return vm != nullptr ? VariablesWriter(reader, step, question, *vm).write()
                       : R"({"frames":[],"globals":[],"objects":{}})";
}

}  // namespace loopscope
