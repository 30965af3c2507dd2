// Unoptimized, sanitized frames are many times the size of those that the engine's recursion limit is set for.
#include <sys/resource.h>

#include <algorithm>

namespace {

[[gnu::constructor]] void raise_stack_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, rlim_t{100} << 20);
  setrlimit(RLIMIT_STACK, &limit);
}

}  // namespace
