// A callable that is only borrowed, for callbacks that do not outlive the call they are passed to.
#pragma once

#include <type_traits>
#include <utility>

namespace loopscope {

template <class Signature>
class FunctionRef;

template <class Return, class... Parameters>
class FunctionRef<Return(Parameters...)> {
 public:
  template <class Callable>
    requires std::is_invocable_r_v<Return, const Callable&, Parameters...>
  FunctionRef(const Callable& callable)
      : callable_(&callable), invoke_([](const void* erased, Parameters... arguments) -> Return {
          return (*static_cast<const Callable*>(erased))(std::forward<Parameters>(arguments)...);
        }) {}

  Return operator()(Parameters... arguments) const {
    return invoke_(callable_, std::forward<Parameters>(arguments)...);
  }

 private:
  const void* callable_;
  Return (*invoke_)(const void*, Parameters...);
};

}  // namespace loopscope
