#include "trace/quoted_code.h"

#include <algorithm>
#include <unordered_map>

#include "support/unicode.h"

namespace loopscope {
namespace {

// In characters, for a whole run.
constexpr int64_t kSearchBudget = 20'000'000;

bool is_made_from_string(const Source& source) {
  const std::string& name = source.name();
  return name == "<anonymous>" || name == "script" || name == "about:srcdoc" || name == "vm script" ||
         name.starts_with("vm: ") || name.starts_with("blob:");
}

// Between quotes, or between the tags of a script.
bool stands_alone(std::u16string_view before, std::u16string_view after) {
  before = trim_end(before);
  after = trim_start(after);
  if (before.empty() || after.empty()) return false;
  if (before.back() == u'>') return after.starts_with(u"</") || after.starts_with(u"<\\/");
  return before.back() == after.front() &&
         std::u16string_view(u"'\"`").find(after.front()) != std::u16string_view::npos;
}

// Where the code is in the source and in the snippet, without the blanks around it.
struct Quotation {
  Range code;
  uint32_t start_in_snippet = 0;
};

std::optional<Quotation> find_quotation(std::u16string_view snippet, std::u16string_view text, int64_t& budget) {
  const std::u16string_view code = trim_end(trim_start(text));
  const auto start = static_cast<uint32_t>(text.size() - trim_start(text).size());
  std::optional<Quotation> found;
  budget -= std::ssize(snippet);
  for (size_t at = 0; !code.empty() && (at = snippet.find(code, at)) != std::u16string_view::npos; at += code.size()) {
    if (!stands_alone(snippet.substr(0, at), snippet.substr(at + code.size()))) continue;
    if (found) return std::nullopt;
    found = {{start, start + static_cast<uint32_t>(code.size())}, static_cast<uint32_t>(at)};
  }
  return found;
}

}  // namespace

void place_quoted_code(Trace& trace) {
  std::unordered_map<const Source*, std::optional<Quotation>> quotations;
  int64_t budget = kSearchBudget;
  for (Place& site : trace.sites) {
    if (!site || !is_made_from_string(*site.source)) continue;
    const Source* snippet = trace.sources.front().get();
    const auto [entry, is_new] = quotations.try_emplace(site.source);
    std::optional<Quotation>& quotation = entry->second;
    if (is_new && budget > 0) quotation = find_quotation(snippet->text(), site.source->text(), budget);
    if (!quotation) continue;
    const auto moved = [&](uint32_t offset) {
      return std::clamp(offset, quotation->code.start, quotation->code.end) - quotation->code.start +
             quotation->start_in_snippet;
    };
    site = {snippet, {moved(site.range.start), moved(site.range.end)}};
  }
}

}  // namespace loopscope
