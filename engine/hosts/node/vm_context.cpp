#include "hosts/node/vm_context.h"

#include "builtins/globals.h"
#include "hosts/common/console.h"
#include "hosts/node/node_agent.h"
#include "runtime/proxy.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

// The sandbox is asked first, and then the object that has the builtins and the declared variables. Nothing is in its
// own shape, so no cache skips the sandbox.
class ContextGlobal final : public Object {
 public:
  ContextGlobal(Vm& vm, Object* sandbox, Object* declared)
      : Object(declared->prototype()->instance_shape(vm)), sandbox_(sandbox), declared_(declared) {
    become_exotic(vm, Exotic::Everything);
  }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override {
    const bool is_declared = TRY(declared_->get_own_property(vm, key, descriptor));
    const bool is_fixed = is_declared && descriptor.configurable == false;
    if (!TRY(sandbox_->get_own_property(vm, key, descriptor))) return is_declared;
    if (is_fixed) descriptor.configurable = false;
    return true;
  }

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    const bool is_declaration = !vm.stack.is_empty() && vm.stack.top->code != nullptr;
    if (!is_declaration) {
      if (!TRY(sandbox_->define_own_property(vm, key, descriptor))) return false;
    } else if (loopscope::is_callable(descriptor.value)) {
      TRY(sandbox_->set(vm, key, descriptor.value, sandbox_));
    }
    return declared_->define_own_property(vm, key, descriptor);
  }

  Result<bool> has_property(Vm& vm, PropertyKey key) override {
    return TRY(sandbox_->has_property(vm, key)) || TRY(declared_->has_property(vm, key));
  }

  Result<Value> get(Vm& vm, PropertyKey key, Value receiver) override {
    if (!TRY(sandbox_->has_property(vm, key))) return declared_->get(vm, key, receiver);
    const Value value = TRY(sandbox_->get(vm, key, sandbox_));
    return value == Value(sandbox_) ? Value(this) : value;
  }

  Result<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override {
    if (receiver != Value(this)) return declared_->set(vm, key, value, receiver);
    PropertyDescriptor current;
    const bool exists = TRY(get_own_property(vm, key, current));
    if (exists && current.is_data() && !current.is_writable()) {
      // V8 takes a write to the sandbox's own property for a new definition.
      const bool is_strict = !vm.stack.is_empty() && vm.stack.top->code != nullptr && vm.stack.top->code->is_strict;
      if (!is_strict || TRY(has_own_property(vm, declared_, key))) return false;
      return vm.throw_type_error("Cannot redefine property: {}", key);
    }
    TRY(sandbox_->set(vm, key, value, sandbox_));
    return current.is_accessor() || TRY(declared_->set(vm, key, value, declared_));
  }

  Result<bool> delete_property(Vm& vm, PropertyKey key) override {
    return TRY(sandbox_->delete_property(vm, key)) && TRY(declared_->delete_property(vm, key));
  }

  Result<KeyList*> own_keys(Vm& vm) override {
    KeyList* keys = TRY(declared_->own_keys(vm));
    for (const PropertyKey key : *TRY(sandbox_->own_keys(vm))) {
      if (!TRY(has_own_property(vm, declared_, key))) keys->push(vm.heap, key);
    }
    merge_sort(keys->items(), [](PropertyKey left, PropertyKey right) { return left.is_index() && !right.is_index(); });
    return keys;
  }

  Result<bool> prevent_extensions(Vm& /*vm*/) override { return false; }

  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(sandbox_);
    marker.mark(declared_);
  }

 private:
  Object* sandbox_;
  Object* declared_;
};

Result<void> send_nowhere(Vm& vm, OutputKind /*kind*/, std::string_view /*text*/) {
  NodeAgent& agent = NodeAgent::of(vm);
  if (std::exchange(agent.contexts.has_explained_console, true)) return {};
  return agent.print(OutputKind::Note,
                     "A context's own `console` prints nothing. To see its messages, give it Node's: `{ console }`.");
}

Value make_silent_console(Vm& vm, Object* /*holder*/) {
  Console& console = Console::of(vm);
  console.send = send_nowhere;
  console.warn = [](Vm&, std::string_view) { return Result<void>(); };
  return &console;
}

constexpr Member kContextGlobals[] = {made("console", make_silent_console), unsupported("+SharedArrayBuffer")};

PropertyKey realm_key(Vm& vm) { return private_symbol(vm, "context", Symbol::Role::PrivateName); }

}  // namespace

VmContexts::Queue::Queue(Vm& vm)
    : jobs(vm, {"context-microtask", "Microtasks of a context", "its context's own microtask queue", ListKind::Queue,
                true}) {}

Result<Object*> VmContexts::create(Object* sandbox, std::string name, bool has_own_microtasks) {
  constexpr uint64_t kWork = 50'000;
  if (sandbox != nullptr && sandbox->is<Proxy>()) return vm.refuse("A Proxy as the object of a `vm` context");
  TRY(vm.spend(kWork));
  Realm* realm = TRY(vm.add_realm(name.empty() ? format_text("context {}", vm.realms.size()) : std::move(name)));
  const RealmScope scope(vm, realm);
  Object* declared = realm->global = Object::make(vm, Object::make(vm));
  install_language_globals(vm);
  install(vm, declared, kContextGlobals);
  if (sandbox != nullptr) {
    realm->global = vm.make<ContextGlobal>(vm, sandbox, declared);
    declared->define(vm, vm.key("globalThis"), realm->global, kHiddenAttributes);
  }
  queues_.resize(realm->index);
  if (has_own_microtasks) realm->microtasks = &queues_.emplace_back(std::make_unique<Queue>(vm))->jobs;
  Object* context = sandbox != nullptr ? sandbox : declared;
  context->define(vm, realm_key(vm), Value::number(realm->index), 0);
  return context;
}

Realm* VmContexts::find(Object* object) const {
  const uint32_t slot = object->shape()->find(realm_key(vm));
  return slot != Shape::kNotFound ? vm.realms[static_cast<size_t>(object->slots()[slot].as_int32())].get() : nullptr;
}

Result<void> VmContexts::run_own_microtasks(const Realm& realm) {
  if (realm.microtasks == &vm.microtasks || queues_[realm.index]->is_running) return {};
  Queue& queue = *queues_[realm.index];
  if (vm.is_recording && !queue.jobs.empty())
    vm.recorder.event("The context has a microtask queue of its own, which runs now that its script has ended.");
  queue.is_running = true;
  ValueList* const outer_context = vm.heap.keep(vm.job_context);
  Result<void> result;
  while (!queue.jobs.empty() && !result.threw()) result = run_job(vm, queue.jobs.front());
  // V8 drops what is left when it ends a script by force.
  while (!queue.jobs.empty() && vm.deadline) JobList::cancel(queue.jobs.front());
  vm.job_context = outer_context;
  queue.is_running = false;
  return result;
}

const Source& VmContexts::add_script(std::string file_name, std::u16string text) {
  const Source& source =
      vm.add_source(file_name == kDefaultFileName ? "vm script" : format_text("vm: {}", file_name), std::move(text));
  file_names_[&source] = std::move(file_name);
  return source;
}

const std::string* VmContexts::file_name_of(const Source& source) const {
  const auto found = file_names_.find(&source);
  return found != file_names_.end() ? &found->second : nullptr;
}

}  // namespace loopscope
