// libFuzzer's door. scripts/fuzz.mjs names the target in the environment.
#include <cstdint>
#include <cstdlib>

#include "targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const char* const target = std::getenv("LOOPSCOPE_FUZZ_TARGET");
  if (target == nullptr || !loopscope::fuzz(target, {reinterpret_cast<const char*>(bytes), size})) std::abort();
  return 0;
}
