#include "trace/trace.h"

#include <cmath>

#include "support/number_text.h"

namespace loopscope {

std::string describe_duration(Time duration) {
  const double milliseconds = to_milliseconds(duration);
  const double scale = milliseconds >= 10 ? 1 : (milliseconds >= 0.1 ? 10 : 1000);
  return number_to_locale_text(std::round(milliseconds * scale) / scale) + " ms";
}

}  // namespace loopscope
