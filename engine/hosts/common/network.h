// The simulated network: it answers from a run's `files`, and makes up a reply for any other site.
#pragma once

#include <string>
#include <string_view>

#include "hosts/common/url_record.h"
#include "loop/races.h"

namespace loopscope {

// How long the page's own server takes.
constexpr TimeWindow kLocalLatency = {2 * kMillisecond, 8 * kMillisecond, 30 * kMillisecond};

struct Reply {
  int status = 200;
  std::string body;
  std::string content_type;
  TimeWindow latency;
  std::string file_name;  // The key in `files` that answers the request, or would.
  bool is_placeholder = false;

  bool is_ok() const { return status >= 200 && status < 300; }
};

// Whether a request for it gets a reply, rather than a network error.
bool is_fetchable(const UrlRecord& url);

// `written` is the URL as the program gave it. It lists the request in the trace, and prints a note on a placeholder.
Result<Reply> request_url(Vm& vm, const UrlRecord& url, std::string_view written);

// How long it takes in this run.
Timing time_reply(Vm& vm, const TimeWindow& latency);

// Whether the reply would be a true one, not a placeholder.
bool has_reply_for(Vm& vm, const UrlRecord& url, std::string_view written);

const char* status_text(int status);

}  // namespace loopscope
