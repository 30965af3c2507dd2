#include "support/source.h"

#include <algorithm>
#include <utility>

namespace loopscope {

Source::Source(std::string name, std::u16string text, std::string library)
    : name_(std::move(name)), text_(std::move(text)), library_(std::move(library)) {
  for (uint32_t offset = 0; offset < text_.size(); ++offset) {
    const char16_t unit = text_[offset];
    const bool is_lone_return = unit == u'\r' && text_[offset + 1] != u'\n';
    if (unit == u'\n' || is_lone_return || unit == 0x2028 || unit == 0x2029) line_starts_.push_back(offset + 1);
  }
}

LineColumn Source::locate(uint32_t offset) const {
  const auto next_line = std::ranges::upper_bound(line_starts_, offset);
  return {static_cast<uint32_t>(next_line - line_starts_.begin()), offset - next_line[-1] + 1};
}

}  // namespace loopscope
