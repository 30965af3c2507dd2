#include "trace/trace.h"

#include <cmath>

#include "support/number_text.h"

namespace loopscope {

std::string describe_duration(Time duration) {
  const double milliseconds = to_milliseconds(duration);
  const double scale = milliseconds >= 10 ? 1 : (milliseconds >= 0.1 ? 10 : 1000);
  return number_to_locale_text(std::round(milliseconds * scale) / scale) + " ms";
}

bool is_spontaneous(const Trace& trace, JobId job) {
  const std::string& origin = trace.texts[trace.jobs[job].card.origin];
  return origin == "the page" || origin == "the user" || origin == "the display";
}

bool is_script(const Trace& trace, JobId job) {
  return is_spontaneous(trace, job) && trace.texts[trace.jobs[job].card.label].starts_with("run the ");
}

}  // namespace loopscope
