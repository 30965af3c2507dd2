// The contexts of `node:vm`: realms whose global object reads and writes through an object of the program's.
#pragma once

#include <string>
#include <unordered_map>

#include "runtime/runtime.h"

namespace loopscope {

class VmContexts {
 public:
  explicit VmContexts(Vm& vm) : vm(vm) {}

  // Makes a realm for the object, and gives that back. With no object, the realm's own global object stands for it.
  Result<Object*> create(Object* sandbox, std::string name, bool has_own_microtasks);
  // Null unless `create` gave this object.
  Realm* find(Object* object) const;
  // For `microtaskMode: 'afterEvaluate'`. It does nothing in a realm that shares the agent's queue.
  Result<void> run_own_microtasks(const Realm& realm);

  // `file_name` is what `error.stack` calls it.
  const Source& add_script(std::string file_name, std::u16string text);
  // Null for a source from elsewhere.
  const std::string* file_name_of(const Source& source) const;

  static constexpr std::string_view kDefaultFileName = "evalmachine.<anonymous>";

  bool has_explained_console = false;

 private:
  struct Queue {
    explicit Queue(Vm& vm);
    JobList jobs;
    bool is_running = false;
  };

  Vm& vm;
  std::vector<std::unique_ptr<Queue>> queues_;  // By realm. Null for one that shares the agent's.
  std::unordered_map<const Source*, std::string> file_names_;
};

}  // namespace loopscope
