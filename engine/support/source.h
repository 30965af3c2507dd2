// A text of source code, and places in it. Offsets and columns count UTF-16 code units.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope {

struct Range {
  uint32_t start = 0;
  uint32_t end = 0;
};

// Both count from 1.
struct LineColumn {
  uint32_t line = 0;
  uint32_t column = 0;
};

class Source {
 public:
  // What `library` is for the hidden code that runs before the snippet.
  static constexpr std::string_view kSetup = "setup";

  Source(std::string name, std::u16string text, std::string library = {});

  // As the reader knows it: "main.js", or a key of `files`.
  const std::string& name() const { return name_; }
  // The package that it belongs to, or `kSetup`. Stepping passes over such code. Empty for the snippet's own.
  const std::string& library() const { return library_; }
  bool is_library() const { return !library_.empty(); }
  std::u16string_view text() const { return text_; }
  std::u16string_view text(Range range) const { return text().substr(range.start, range.end - range.start); }
  LineColumn locate(uint32_t offset) const;

 private:
  std::string name_;
  std::u16string text_;
  std::string library_;
  std::vector<uint32_t> line_starts_{0};
};

}  // namespace loopscope
