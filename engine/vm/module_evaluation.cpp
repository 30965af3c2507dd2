// https://tc39.es/ecma262/#sec-moduleevaluation
#include <algorithm>

#include "runtime/runtime.h"
#include "vm/source_module.h"

namespace loopscope {
namespace {

// Only the order of these numbers matters, so runs can share the count.
uint64_t async_evaluations = 0;

class ModuleFinished final : public Reaction {
 public:
  explicit ModuleFinished(SourceModule* module) : module_(module) {}

  Result<void> run(Vm& vm) override {
    if (!is_rejected()) return module_->async_execution_fulfilled(vm);
    module_->async_execution_rejected(vm, argument());
    return {};
  }
  JobLabel label() const override { return {.origin = "module", .purpose = "go on after " + module_->source().name()}; }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(module_);
  }

 private:
  SourceModule* module_;
};

}  // namespace

Result<void> SourceModule::execute(Vm& vm) {
  const Value result = TRY(call(vm, closure_, Value::undefined()));
  if (has_top_level_await()) result.as<Promise>()->add_reaction(vm, vm.make<ModuleFinished>(this));
  return {};
}

bool SourceModule::is_graph_async() const {
  std::vector<const SourceModule*> graph{this};
  for (size_t index = 0; index < graph.size(); ++index) {
    if (graph[index]->has_top_level_await()) return true;
    for (const Dependency& dependency : graph[index]->dependencies_) {
      const auto* required = dependency.module->try_as<SourceModule>();
      if (required != nullptr && std::ranges::find(graph, required) == graph.end()) graph.push_back(required);
    }
  }
  return false;
}

Result<Promise*> SourceModule::evaluate(Vm& vm) {
  if (status_ >= Status::EvaluatingAsync && cycle_root_ != nullptr && cycle_root_ != this)
    return cycle_root_->evaluate(vm);
  if (evaluation_ != nullptr) return evaluation_;
  evaluation_ = Promise::make(vm);
  evaluation_->mark_handled(vm);
  std::vector<SourceModule*> stack;
  if (evaluate_inner(vm, stack, 0).threw()) {
    const Value error = TRY(vm.catch_exception());
    for (SourceModule* module : stack) {
      module->status_ = Status::Evaluated;
      module->error_ = error;
    }
    evaluation_->reject(vm, error);
  } else if (async_order_ == 0) {
    evaluation_->fulfill(vm, Value::undefined());
  }
  return evaluation_;
}

// https://tc39.es/ecma262/#sec-innermoduleevaluation
Result<uint32_t> SourceModule::evaluate_inner(Vm& vm, std::vector<SourceModule*>& stack, uint32_t index) {
  if (!error_.is_empty()) return vm.rethrow(error_);
  if (status_ != Status::Linked) return index;
  const RecursionGuard guard(vm);
  TRY(guard.check());
  status_ = Status::Evaluating;
  const uint32_t own_index = ancestor_index_ = index++;
  stack.push_back(this);

  for (const Dependency& dependency : dependencies_) {
    auto* required = dependency.module->try_as<SourceModule>();
    if (required == nullptr) {
      const Promise* outcome = TRY(dependency.module->evaluate(vm));
      if (outcome->state() == PromiseState::Rejected) return vm.rethrow(outcome->result());
      continue;
    }
    index = TRY(required->evaluate_inner(vm, stack, index));
    if (required->status_ == Status::Evaluating) {
      ancestor_index_ = std::min(ancestor_index_, required->ancestor_index_);
    } else {
      required = required->cycle_root_;
      if (!required->error_.is_empty()) return vm.rethrow(required->error_);
    }
    if (required->async_order_ != 0) {
      ++pending_dependencies_;
      required->async_parents_.push_back(this);
    }
  }

  if (pending_dependencies_ > 0 || has_top_level_await()) async_order_ = ++async_evaluations;
  if (pending_dependencies_ == 0) TRY(execute(vm));
  for (const SourceModule* finished = nullptr; ancestor_index_ == own_index && finished != this; stack.pop_back()) {
    SourceModule* module = stack.back();
    module->status_ = module->async_order_ != 0 ? Status::EvaluatingAsync : Status::Evaluated;
    module->cycle_root_ = this;
    finished = module;
  }
  return index;
}

// https://tc39.es/ecma262/#sec-gather-available-ancestors
void SourceModule::gather_available_ancestors(std::vector<SourceModule*>& ready) {
  for (SourceModule* parent : async_parents_) {
    if (!parent->error_.is_empty() || !parent->cycle_root_->error_.is_empty() || --parent->pending_dependencies_ > 0)
      continue;
    ready.insert(std::ranges::upper_bound(ready, parent->async_order_, {}, &SourceModule::async_order_), parent);
    if (!parent->has_top_level_await()) parent->gather_available_ancestors(ready);
  }
}

// https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
Result<void> SourceModule::async_execution_fulfilled(Vm& vm) {
  if (status_ == Status::Evaluated) return {};
  const auto finish = [&](SourceModule* module) {
    module->async_order_ = 0;
    module->status_ = Status::Evaluated;
    if (module->evaluation_ != nullptr) module->evaluation_->fulfill(vm, Value::undefined());
  };
  finish(this);
  std::vector<SourceModule*> ready;
  gather_available_ancestors(ready);
  for (SourceModule* module : ready) {
    if (module->status_ == Status::Evaluated) continue;
    if (module->execute(vm).threw()) {
      module->async_execution_rejected(vm, TRY(vm.catch_exception()));
    } else if (!module->has_top_level_await()) {
      finish(module);
    }
  }
  return {};
}

// https://tc39.es/ecma262/#sec-async-module-execution-rejected
void SourceModule::async_execution_rejected(Vm& vm, Value error) {
  if (status_ == Status::Evaluated) return;
  error_ = error;
  status_ = Status::Evaluated;
  async_order_ = 0;
  for (SourceModule* parent : async_parents_) parent->async_execution_rejected(vm, error);
  if (evaluation_ != nullptr) evaluation_->reject(vm, error);
}

}  // namespace loopscope
