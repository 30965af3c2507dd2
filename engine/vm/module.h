// ES modules: https://tc39.es/ecma262/#sec-abstract-module-records. Hosts find and cache them: see HostHooks.
#pragma once

#include <vector>

#include "runtime/promise.h"
#include "syntax/parse.h"

namespace loopscope {

class Module : public Extends<Module, Cell> {
 public:
  // What an exported name stands for. No box: there is no such export, or `export *` gives it twice.
  struct Resolution {
    Box* box = nullptr;
    bool is_ambiguous = false;
  };
  struct Request {
    const Module* module;
    String* name;
  };

  // Loads all that it imports and binds the imports. It throws if one is missing or does not parse.
  virtual Result<void> link(Vm& vm) = 0;
  // After `link`. Runs it and what it imports, once. A failure is a rejection, already marked as handled.
  virtual Result<Promise*> evaluate(Vm& vm) = 0;
  // After `link`.
  Result<Object*> namespace_object(Vm& vm);
  Result<Box*> namespace_box(Vm& vm);

  // Names are interned. `seen` breaks cycles.
  virtual Result<Resolution> resolve_export(Vm& vm, String* name, std::vector<Request>& seen) = 0;
  virtual Result<void> collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& seen) = 0;

  void trace(Marker& marker) override { marker.mark(namespace_); }

 private:
  Box* namespace_ = nullptr;
};

Result<Module*> compile_module(Vm& vm, const Source& source);
Result<Module*> compile_module(Vm& vm, const Source& source, const ParseResult& parsed);

// A module whose default export is a value from elsewhere (JSON, a `node:` module, a CommonJS file), and whose other
// exports are that value's properties.
class ValueModule : public Module {
 public:
  Result<void> link(Vm& /*vm*/) override { return {}; }
  Result<Promise*> evaluate(Vm& vm) override;
  Result<Resolution> resolve_export(Vm& vm, String* name, std::vector<Request>& seen) override;
  Result<void> collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& seen) override;
  void trace(Marker& marker) override;

 protected:
  // The exports besides "default". Asked before `produce`, perhaps more than once.
  virtual Result<KeyList*> named_exports(Vm& vm) = 0;
  // Asked once, when the module's turn to run comes.
  virtual Result<Value> produce(Vm& vm) = 0;

 private:
  Result<void> fill(Vm& vm, String* name, Box* box);

  Value value_ = Value::empty();
  Promise* evaluation_ = nullptr;
  ValueList* bindings_ = nullptr;  // Name, box, name, box…
};

// Whether it is a module's namespace object.
bool is_module_namespace(Object* object);

// Evaluates `import(specifier, options)`.
Result<Value> import_dynamically(Vm& vm, const Source& referrer, Value specifier, Value options);

}  // namespace loopscope
