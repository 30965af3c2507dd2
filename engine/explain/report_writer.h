// Writes the shapes of bindings/types.ts that several reports share.
#pragma once

#include "explain/state.h"
#include "support/json_writer.h"

namespace loopscope {

// Each `begin_…` leaves its object open for more fields.
class ReportWriter {
 protected:
  explicit ReportWriter(const StateReader& reader) : reader_(reader), trace_(reader.trace()) {}

  void write_number(const char* key, uint64_t number) { json_.key(key).number(static_cast<double>(number)); }
  void write_time(const char* key, Time time) { json_.key(key).number(to_milliseconds(displayed_time(time))); }
  void write_if_set(const char* key, std::string_view text);
  void write_location(SiteId site);
  void write_line_and_location(SiteId site);
  JsonWriter& begin_job(JobId id, const Card& card);
  JsonWriter& begin_promise(PromiseId id, StepIndex step);

  const StateReader& reader_;
  const Trace& trace_;
  JsonWriter json_;
};

}  // namespace loopscope
