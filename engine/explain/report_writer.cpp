#include "explain/report_writer.h"

#include <array>

#include "explain/captions.h"
#include "explain/phrases.h"

namespace loopscope {

void ReportWriter::write_if_set(const char* key, std::string_view text) {
  if (!text.empty()) json_.key(key).string(text);
}

void ReportWriter::write_location(SiteId site) {
  const Place& place = trace_.sites[site];
  json_.key("location");
  if (!place) {
    json_.null();
    return;
  }
  const LineColumn at = place.source->locate(place.range.start);
  json_.begin_object().key("file").string(place.source->name());
  write_number("line", at.line);
  write_number("column", at.column);
  write_number("start", place.range.start);
  write_number("end", place.range.end);
  json_.end_object();
}

void ReportWriter::write_line_and_location(SiteId site) {
  write_number("line", trace_.sites[site].line());
  write_location(site);
}

JsonWriter& ReportWriter::begin_job(JobId id, const Card& card) {
  json_.begin_object().key("id").number(id).key("label").string(label_of(trace_, card));
  json_.key("origin").string(trace_.texts[card.origin]);
  write_line_and_location(card.site);
  write_if_set("library", trace_.texts[card.library]);
  if (!card.runs_user_code) json_.key("purpose").string(purpose_of(trace_, card));
  if (const FrameId frame = trace_.jobs[id].frame) write_number("frame", frame);
  return json_;
}

JsonWriter& ReportWriter::begin_promise(PromiseId id, StepIndex step) {
  constexpr std::array kStates = {"pending", "fulfilled", "rejected"};
  const PromiseRecord& promise = trace_.promises[id];
  const bool is_settled = promise.settled <= step;
  json_.begin_object().key("id").number(id).key("line").number(trace_.sites[promise.site].line());
  write_if_set("name", name_of_promise(trace_, id, step));
  json_.key("state").string(kStates[is_settled ? static_cast<size_t>(promise.state) : 0]);
  if (is_settled) json_.key("value").string(text_of(trace_, promise.value));
  return json_;
}

}  // namespace loopscope
