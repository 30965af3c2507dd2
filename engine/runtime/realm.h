// A global object with its own set of builtins.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "runtime/builtin.h"

namespace loopscope {

class JobList;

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

  using Lexicals = std::unordered_map<String*, Lexical>;

  // What a host's version of a builtin has and Loopscope's lacks, in the form that `unsupported` takes.
  struct Additions {
    const Builtin& builtin;
    Member statics;
    Member prototype;
  };

  // No realm is ever collected, so one agent may make only so many.
  static constexpr uint32_t kLimit = 1000;

  // See `Vm::add_realm`.
  Realm(Vm& vm, uint32_t index, std::string name);
  void initialize();

  Instance instance(const Builtin& builtin) {
    if (builtin.slot < instances_.size() && instances_[builtin.slot].shape != nullptr) [[likely]] {
      return instances_[builtin.slot];
    }
    return instantiate(builtin);
  }

  // Null if there is none.
  const Lexical* find_lexical(PropertyKey key) const;
  const Lexical* find_lexical_or_preset(PropertyKey key, const Source& reader) const;
  void declare_lexical(PropertyKey name, Lexical lexical);
  // In the order of their declaration.
  std::span<const PropertyKey> lexical_names() const { return lexical_names_; }

  // The one function object for a method of a table.
  NativeFunction* method_object(const Member& member, const char* owner_name);

  void trace(Marker& marker) override;

  const uint32_t index;    // In `Vm::realms`.
  const std::string name;  // For the frames of a stack. The first realm has none.
  JobList* microtasks;     // Where its promise jobs go.
  // What the set-up code declared. The snippet's own declarations hide these, and libraries do not see them.
  Lexicals presets;
  std::span<const Additions> additions;  // For the builtins that are yet to be made.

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
  Lexicals lexicals_;
  std::vector<PropertyKey> lexical_names_;
  std::unordered_multimap<Native, NativeFunction*> methods_;
};

}  // namespace loopscope
