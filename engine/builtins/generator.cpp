// The prototypes of generators, and the constructors of the functions that can pause.
#include "vm/async_generator.h"
#include "vm/script.h"

namespace loopscope {
namespace {

Result<Value> generator_function(Vm& vm, Arguments args) {
  return create_dynamic_function(vm, args, u"function*", kGeneratorFunction);
}
Result<Value> async_function(Vm& vm, Arguments args) {
  return create_dynamic_function(vm, args, u"async function", kAsyncFunction);
}
Result<Value> async_generator_function(Vm& vm, Arguments args) {
  return create_dynamic_function(vm, args, u"async function*", kAsyncGeneratorFunction);
}

// These link to one another, and are read-only.
template <const Builtin& kOther>
constexpr Member link_to_prototype(const char* key) {
  return made(key, [](Vm& vm, Object* /*holder*/) { return Value(vm.prototype_of(kOther)); })
      .with_attributes(kConfigurable);
}
constexpr Member constructor_link(const Builtin& builtin) {
  return builtin_member("constructor", builtin).with_attributes(kConfigurable);
}

constexpr Member kGeneratorMembers[] = {
    link_to_prototype<kGeneratorFunction>("constructor"),
    method("next", resume_generator, 1).with(ResumeMode::Next),
    method("return", resume_generator, 1).with(ResumeMode::Return),
    method("throw", resume_generator, 1).with(ResumeMode::Throw),
    to_string_tag("Generator"),
};
constexpr Member kAsyncGeneratorMembers[] = {
    link_to_prototype<kAsyncGeneratorFunction>("constructor"),
    method("next", resume_async_generator, 1).with(ResumeMode::Next),
    method("return", resume_async_generator, 1).with(ResumeMode::Return),
    method("throw", resume_async_generator, 1).with(ResumeMode::Throw),
    to_string_tag("AsyncGenerator"),
};
constexpr Member kAsyncIteratorMembers[] = {method("@@asyncIterator", return_this, 0), unsupported("(@@asyncDispose")};

constexpr Member kGeneratorFunctionMembers[] = {link_to_prototype<kGenerator>("prototype"),
                                                constructor_link(kGeneratorFunction),
                                                to_string_tag("GeneratorFunction")};
constexpr Member kAsyncFunctionMembers[] = {constructor_link(kAsyncFunction), to_string_tag("AsyncFunction")};
constexpr Member kAsyncGeneratorFunctionMembers[] = {link_to_prototype<kAsyncGenerator>("prototype"),
                                                     constructor_link(kAsyncGeneratorFunction),
                                                     to_string_tag("AsyncGeneratorFunction")};

constexpr Builtin function_subclass(const char* name, Native constructor, Members prototype) {
  return {.name = name, .constructor = constructor, .length = 1, .parent = &kFunction, .prototype = prototype};
}

}  // namespace

constinit const Builtin kGenerator{.name = "Generator", .parent = &kIterator, .prototype = kGeneratorMembers};
constinit const Builtin kAsyncIterator{.name = "AsyncIterator", .prototype = kAsyncIteratorMembers};
constinit const Builtin kAsyncGenerator{
    .name = "AsyncGenerator", .parent = &kAsyncIterator, .prototype = kAsyncGeneratorMembers};
constinit const Builtin kGeneratorFunction =
    function_subclass("GeneratorFunction", generator_function, kGeneratorFunctionMembers);
constinit const Builtin kAsyncFunction = function_subclass("AsyncFunction", async_function, kAsyncFunctionMembers);
constinit const Builtin kAsyncGeneratorFunction =
    function_subclass("AsyncGeneratorFunction", async_generator_function, kAsyncGeneratorFunctionMembers);

}  // namespace loopscope
