// Date objects. The time zone is UTC.
#pragma once

#include "runtime/runtime.h"
#include "support/calendar.h"

namespace loopscope {

class Date final : public Extends<Date, Object> {
 public:
  static Date* make(Vm& vm, double time);

  Date(Shape* shape, double time) : Extends(shape), time(time) {}
  const char* builtin_tag() const override { return "Date"; }

  double time;  // Milliseconds since 1970, or NaN. `date_to_text` writes it.
};

}  // namespace loopscope
