// https://html.spec.whatwg.org/#navigation-and-session-history, within one document: `location` and `history`.
#pragma once

#include <vector>

#include "hosts/common/url_record.h"
#include "runtime/vm.h"

namespace loopscope {

// Where the page seems to come from. Its folder holds the run's `files`.
constexpr std::string_view kPageUrl = "http://localhost/";

extern const Builtin kHistory;
extern const Builtin kLocation;

struct SessionHistory {
  struct Entry {
    UrlRecord url;
    Value state = Value::null();
  };

  const UrlRecord& url() const { return entries[index].url; }
  // It drops the entries that were ahead.
  void add(Entry entry, bool replaces);
  void trace(Marker& marker) const;

  std::vector<Entry> entries{{{.scheme = "http", .host = "localhost", .path = "/"}}};
  size_t index = 0;
  Object* location = nullptr;
};

// It refuses any URL but a fragment of the page's own.
Result<void> navigate(Vm& vm, std::string_view text, bool replaces);

Result<Value> get_location(Vm& vm, Arguments args);
Result<Value> set_location(Vm& vm, Arguments args);

}  // namespace loopscope
