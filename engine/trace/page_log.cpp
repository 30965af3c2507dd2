#include "trace/page_log.h"

#include <algorithm>

namespace loopscope {
namespace {

// Bounds the work of making a picture again.
constexpr size_t kPaintsPerWholePicture = 128;

}  // namespace

void PaintLog::add(uint32_t step, std::string picture) {
  // Making a picture takes time even if little of it is kept.
  size_ += picture.size() / 4;
  if (is_full()) picture = "null";
  if (picture == latest_) return;
  if (paints_.size() % kPaintsPerWholePicture == 0) latest_.clear();
  const size_t start = std::ranges::mismatch(picture, latest_).in1 - picture.begin();
  const size_t most = std::min(picture.size(), latest_.size()) - start;
  size_t end = 0;
  while (end < most && picture[picture.size() - end - 1] == latest_[latest_.size() - end - 1]) ++end;
  paints_.push_back({step, start, end, picture.substr(start, picture.size() - start - end)});
  if (!is_full()) size_ = std::min(size_ + sizeof(Paint) + paints_.back().middle.size(), kMaxBytes - 1);
  latest_ = std::move(picture);
}

void PaintLog::renumber(const std::vector<uint32_t>& steps) {
  for (Paint& paint : paints_) paint.step = paint.step < steps.size() ? steps[paint.step] : UINT32_MAX;
}

std::string PaintLog::picture_at(uint32_t step) const {
  const size_t count = std::ranges::upper_bound(paints_, step, {}, &Paint::step) - paints_.begin();
  if (count == 0) return "null";
  std::string picture;
  for (size_t index = count - 1 - ((count - 1) % kPaintsPerWholePicture); index < count; ++index) {
    const Paint& paint = paints_[index];
    picture.replace(paint.kept_start, picture.size() - paint.kept_start - paint.kept_end, paint.middle);
  }
  return picture;
}

}  // namespace loopscope
