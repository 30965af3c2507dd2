// https://tc39.es/ecma262/#sec-source-text-module-records
#pragma once

#include <string>
#include <vector>

#include "compiler/compile.h"
#include "vm/module.h"

namespace loopscope {

class SourceModule final : public Extends<SourceModule, Module> {
 public:
  SourceModule(Vm& vm, const Source& source, const ast::Program& program, const CompiledProgram& compiled);

  // module_linking.cpp
  Result<void> link(Vm& vm) override;
  Result<Resolution> resolve_export(Vm& vm, String* name, std::vector<Request>& seen) override;
  Result<void> collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& seen) override;
  void trace(Marker& marker) override;

  // module_evaluation.cpp
  Result<Promise*> evaluate(Vm& vm) override;
  Result<void> async_execution_fulfilled(Vm& vm);
  void async_execution_rejected(Vm& vm, Value error);
  // After `link`: whether it, or anything that it imports, has a top-level `await`.
  bool is_graph_async() const;
  const Source& source() const { return source_; }

 private:
  enum class Status : uint8_t { Unlinked, Linked, Evaluating, EvaluatingAsync, Evaluated };

  struct Dependency {
    std::string specifier;
    std::string type;
    Range range;
    Module* module = nullptr;  // Once it is loaded.
  };

  // What another module exports, or with no name its namespace.
  struct Import {
    uint32_t dependency = 0;
    String* name = nullptr;
    Range range;
  };

  struct Export {
    String* name = nullptr;  // Null for `export *`.
    Box* box = nullptr;      // Null if it comes from the import.
    Import import;
  };

  Result<void> load_dependencies(Vm& vm, std::vector<SourceModule*>& unlinked);
  Result<Resolution> resolve_import(Vm& vm, const Import& import, std::vector<Request>& seen);
  Result<Box*> require_import(Vm& vm, const Import& import);
  Result<void> bind_imports(Vm& vm);

  Result<uint32_t> evaluate_inner(Vm& vm, std::vector<SourceModule*>& stack, uint32_t index);
  Result<void> execute(Vm& vm);
  void gather_available_ancestors(std::vector<SourceModule*>& ready);
  bool has_top_level_await() const { return closure_->code->is_async; }

  const Source& source_;
  Closure* closure_;
  std::vector<Dependency> dependencies_;
  std::vector<std::pair<uint32_t, Import>> imports_;  // With the capture that each fills.
  std::vector<Export> exports_;

  Status status_ = Status::Unlinked;
  Value error_ = Value::empty();
  uint32_t ancestor_index_ = 0;
  uint64_t async_order_ = 0;  // 0 unless it is waiting or running asynchronously.
  uint32_t pending_dependencies_ = 0;
  SourceModule* cycle_root_ = nullptr;
  Promise* evaluation_ = nullptr;
  std::vector<SourceModule*> async_parents_;
};

}  // namespace loopscope
