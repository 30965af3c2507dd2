// A global object with its own set of builtins.
#pragma once

#include <unordered_map>
#include <vector>

#include "runtime/builtin.h"

namespace loopscope {

class Realm final : public RootSet {
 public:
  struct Instance {
    Object* constructor = nullptr;  // Or the namespace object.
    Object* prototype = nullptr;
    Shape* shape = nullptr;  // Of a new instance.
  };

  // A `let`, `const` or `class` at the top of a script.
  struct Lexical {
    Box* box = nullptr;
    bool is_constant = false;
  };

  explicit Realm(Vm& vm);
  void initialize();

  Instance instance(const Builtin& builtin) {
    if (builtin.slot < instances_.size() && instances_[builtin.slot].shape != nullptr) [[likely]] {
      return instances_[builtin.slot];
    }
    return instantiate(builtin);
  }

  // Null if there is none.
  const Lexical* find_lexical(PropertyKey name) const;
  void declare_lexical(PropertyKey name, Lexical lexical);

  // The one function object for a method of a table.
  NativeFunction* method_object(const Member& member, const char* owner_name);

  void trace(Marker& marker) override;

  Object* global = nullptr;
  Object* string_prototype = nullptr;
  Shape* object_shape = nullptr;
  Shape* array_shape = nullptr;
  Shape* native_shape = nullptr;
  Shape* iterator_result_shape = nullptr;
  Shape* null_prototype_shape = nullptr;
  Object* absent = nullptr;  // Its first slot is undefined: caches read that for a property that does not exist.
  Object* stack_getter = nullptr;
  Object* stack_setter = nullptr;

 private:
  Instance instantiate(const Builtin& builtin);

  Vm& vm_;
  std::vector<Instance> instances_;
  std::unordered_map<String*, Lexical> lexicals_;
  std::unordered_multimap<Native, NativeFunction*> methods_;
};

}  // namespace loopscope
