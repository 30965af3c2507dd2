#include "hosts/common/network.h"

#include <algorithm>

#include "hosts/common/base64.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

constexpr TimeWindow kRemoteLatency = {20 * kMillisecond, 100 * kMillisecond, 500 * kMillisecond};
constexpr size_t kMostListedRequests = 200;

constexpr std::string_view kPlaceholder =
    R"({"id":1,"userId":1,"name":"Placeholder","title":"A placeholder reply","completed":false})";

struct Labelled {
  std::string_view key;
  const char* text;
};
constexpr Labelled kContentTypes[] = {{".css", "text/css"},        {".html", "text/html"},
                                      {".js", "text/javascript"},  {".json", "application/json"},
                                      {".mjs", "text/javascript"}, {".svg", "image/svg+xml"}};

std::string content_type_of(std::string_view path, std::string_view body) {
  const char* type = "text/plain";
  if (path.find('.', path.rfind('/')) == std::string_view::npos && (body.starts_with('{') || body.starts_with('['))) {
    type = "application/json";
  }
  for (const Labelled& known : kContentTypes) {
    if (path.ends_with(known.key)) type = known.text;
  }
  return format_text("{}; charset=utf-8", type);
}

Reply decode_data_url(const UrlRecord& url) {
  const std::string text = percent_decode(url.href_without_fragment().substr(5));
  const size_t comma = text.find(',');
  Reply reply{.body = text.substr(comma + 1), .content_type = text.substr(0, comma)};
  if (reply.content_type.ends_with(";base64")) {
    reply.content_type.erase(reply.content_type.rfind(';'));
    reply.body = decode_base64(reply.body).value_or("");
  }
  if (reply.content_type.empty()) reply.content_type = "text/plain;charset=US-ASCII";
  return reply;
}

Reply find_reply(Vm& vm, const UrlRecord& url, std::string_view written) {
  if (url.scheme == "data") return decode_data_url(url);
  const WebAgent& agent = WebAgent::main(vm);
  if (url.scheme == "blob") {
    const auto found = agent.object_urls.find(url.href_without_fragment());
    if (found == agent.object_urls.end()) return {.status = 404};
    return {.body = found->second.first,
            .content_type = found->second.second,
            .latency = {kMillisecond, kMillisecond, kMillisecond}};
  }
  const std::optional<UrlRecord> page = parse_url(agent.base_url());
  const bool is_local = page && page->origin() == url.origin();
  const std::string name = is_local ? percent_decode(url.path.substr(1)) : url.origin() + url.path;
  const std::string full_name = name + read_url_part(url, UrlPart::Search);

  Reply reply{.status = is_local ? 404 : 200,
              .latency = is_local ? kLocalLatency : kRemoteLatency,
              .file_name = full_name.empty() ? "/" : full_name,
              .is_placeholder = !is_local};
  // A path such as /users usually stands for a list.
  if (!is_local) reply.body = format_text(url.path.ends_with('s') ? "[{}]" : "{}", kPlaceholder);
  for (const std::string& key : {std::string(written), full_name, '/' + full_name, name, '/' + name}) {
    const auto found = agent.options.files.find(key);
    if (found == agent.options.files.end()) continue;
    const File& file = found->second;
    const auto delay = static_cast<Time>(std::clamp<double>(file.delay.value_or(0), 0, INT32_MAX) * kMillisecond);
    reply = {.status = file.status.value_or(200),
             .body = file.body,
             .latency = file.delay ? TimeWindow{delay, delay, delay} : reply.latency,
             .file_name = key};
    break;
  }
  reply.content_type = content_type_of(reply.is_placeholder ? "/.json" : url.path, reply.body);
  return reply;
}

// False if it was there already, or if the list is full.
bool list_request(Trace& trace, const Reply& reply) {
  std::vector<UrlRequest>& requests = trace.requests;
  if (requests.size() >= kMostListedRequests) return false;
  if (std::ranges::find(requests, reply.file_name, &UrlRequest::url) != requests.end()) return false;
  requests.push_back(
      {reply.file_name, reply.status, to_milliseconds(reply.latency.usual), reply.body, reply.is_placeholder});
  return true;
}

}  // namespace

bool is_fetchable(const UrlRecord& url) {
  return url.scheme == "http" || url.scheme == "https" || url.scheme == "blob" ||
         (url.scheme == "data" && url.path.find(',') != std::string::npos);
}

Result<Reply> request_url(Vm& vm, const UrlRecord& url, std::string_view written) {
  TRY(vm.spend(4000));
  Reply reply = find_reply(vm, url, written);
  if (url.is_special() && list_request(vm.trace, reply) && reply.is_placeholder) {
    TRY(Agent::of(vm).print(
        OutputKind::Note,
        format_text("Loopscope has no network, so the reply from {} is simulated. It is a placeholder, and "
                    "code that expects the real reply's shape may fail on it. You can supply your own.",
                    reply.file_name)));
  }
  return reply;
}

Timing time_reply(Vm& vm, const TimeWindow& latency) { return Agent::of(vm).races.choose(Race::Reply, latency); }

bool has_reply_for(Vm& vm, const UrlRecord& url, std::string_view written) {
  return !find_reply(vm, url, written).is_placeholder;
}

const char* status_text(int status) {
  switch (status) {
    case 200: return "OK";
    case 201: return "Created";
    case 202: return "Accepted";
    case 204: return "No Content";
    case 400: return "Bad Request";
    case 401: return "Unauthorized";
    case 403: return "Forbidden";
    case 404: return "Not Found";
    case 429: return "Too Many Requests";
    case 500: return "Internal Server Error";
    case 502: return "Bad Gateway";
    case 503: return "Service Unavailable";
    case 504: return "Gateway Timeout";
    default: return "";
  }
}

}  // namespace loopscope
