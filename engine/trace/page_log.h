// What a run's page looked like at each paint, and which URLs it asked for.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace loopscope {

struct UrlRequest {
  std::string url;  // As a key of `files`.
  int status = 0;
  double delay = 0;  // Milliseconds.
  std::string body;
  bool is_placeholder = false;
};

// Pictures of the page, as JSON. Most paints change little, so most are kept as a difference from the one before.
class PaintLog {
 public:
  // Once it holds this much, it takes no more.
  static constexpr size_t kMaxBytes = size_t{48} << 20;

  bool is_full() const { return size_ >= kMaxBytes; }
  void add(uint32_t step, std::string picture);
  // For the merge of several agents' steps. A paint whose step is gone gets the index UINT32_MAX.
  void renumber(const std::vector<uint32_t>& steps);
  // "null" before the first paint.
  std::string picture_at(uint32_t step) const;

 private:
  // The picture before it, with `middle` between so many of its first and last bytes.
  struct Paint {
    uint32_t step = 0;
    size_t kept_start = 0;
    size_t kept_end = 0;
    std::string middle;
  };

  std::vector<Paint> paints_;
  std::string latest_;
  size_t size_ = 0;
};

}  // namespace loopscope
