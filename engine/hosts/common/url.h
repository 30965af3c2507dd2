// https://url.spec.whatwg.org/#api
#pragma once

#include "hosts/common/pair_list.h"
#include "hosts/common/url_record.h"

namespace loopscope {

extern const Builtin kUrl;
extern const Builtin kUrlSearchParams;

class Url;

class UrlSearchParams final : public Extends<UrlSearchParams, PairList> {
 public:
  UrlSearchParams(Shape* shape, Url* url) : Extends(shape), url_(url) {}

  void parse(std::string_view query);
  std::string serialize() const;
  void changed(bool has_only_appended) override;
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

 private:
  Url* url_;                        // Null unless it belongs to one.
  bool has_written_query_ = false;  // The URL's query is as `serialize` gives it.
};

class Url final : public Extends<Url, HostObject> {
 public:
  Url(Vm& vm, Shape* shape, UrlRecord parsed);
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

  UrlRecord record;
  UrlSearchParams* const search_params;
};

// Parses a URL against the page's own, if there is a page.
std::optional<UrlRecord> resolve_url(Vm& vm, std::string_view text);

// What URL, Location and links all have.
enum class UrlPart : uint8_t {
  Href,
  Origin,
  Protocol,
  Username,
  Password,
  Host,
  Hostname,
  Port,
  Pathname,
  Search,
  Hash
};
std::string read_url_part(const UrlRecord& url, UrlPart part);
// For any part but the first two. A bad value changes nothing.
void write_url_part(UrlRecord& url, UrlPart part, std::string_view text);

// The rows for all parts but the first and the credentials. The variant is the part.
template <Native kGet, Native kSet>
inline constexpr Member kUrlPartMembers[] = {
    accessor("origin", kGet).with(UrlPart::Origin),       accessor("protocol", kGet, kSet).with(UrlPart::Protocol),
    accessor("host", kGet, kSet).with(UrlPart::Host),     accessor("hostname", kGet, kSet).with(UrlPart::Hostname),
    accessor("port", kGet, kSet).with(UrlPart::Port),     accessor("pathname", kGet, kSet).with(UrlPart::Pathname),
    accessor("search", kGet, kSet).with(UrlPart::Search), accessor("hash", kGet, kSet).with(UrlPart::Hash),
};

}  // namespace loopscope
