#include "runtime/string.h"

#include <algorithm>
#include <cstring>

#include "runtime/vm.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// Below this length a copy is cheaper than a rope or a slice.
constexpr uint32_t kShortestShared = 24;
constexpr size_t kMostInlineBytes = 192;

}  // namespace

bool StringView::fits_latin1() const {
  return is_latin1_ || std::ranges::all_of(utf16(), [](char16_t unit) { return unit <= 0xFF; });
}

bool StringView::operator==(const StringView& other) const {
  if (length_ != other.length_) return false;
  if (is_latin1_ != other.is_latin1_) return compare(other) == 0;
  const auto* left = static_cast<const uint8_t*>(units_);
  const auto* right = static_cast<const uint8_t*>(other.units_);
  const size_t size = is_latin1_ ? length_ : size_t{length_} * 2;
  size_t offset = 0;
  for (; offset + sizeof(uint64_t) <= size; offset += sizeof(uint64_t)) {
    if (std::memcmp(left + offset, right + offset, sizeof(uint64_t)) != 0) return false;
  }
  for (; offset < size; ++offset) {
    if (left[offset] != right[offset]) return false;
  }
  return true;
}

int StringView::compare(const StringView& other) const {
  const uint32_t shared = std::min(length_, other.length_);
  uint32_t index = 0;
  if (is_latin1_ && other.is_latin1_) {
    while (index < shared && latin1()[index] == other.latin1()[index]) ++index;
  }
  for (; index < shared; ++index) {
    if (const int difference = (*this)[index] - other[index]; difference != 0) return difference;
  }
  return static_cast<int>(length_) - static_cast<int>(other.length_);
}

// FNV-1a, and never 0.
uint32_t StringView::hash() const {
  return visit([](auto units) {
    uint32_t hash = 2166136261U;
    for (const auto unit : units) hash = (hash ^ unit) * 16777619U;
    hash ^= hash >> 15;
    return hash != 0 ? hash : 1;
  });
}

std::u16string StringView::to_utf16() const {
  std::u16string text(length_, 0);
  copy_to(text.data(), false);
  return text;
}

void StringView::copy_to(void* destination, bool as_latin1) const {
  if (as_latin1 && is_latin1_) {
    // In Wasm, memcpy is a call out to the embedder, which a few bytes do not repay.
    auto* out = static_cast<uint8_t*>(destination);
    const uint8_t* in = latin1().data();
    if (length_ > 2 * sizeof(uint64_t)) {
      std::memcpy(out, in, length_);
    } else if (length_ >= sizeof(uint64_t)) {
      std::memcpy(out, in, sizeof(uint64_t));
      std::memcpy(out + length_ - sizeof(uint64_t), in + length_ - sizeof(uint64_t), sizeof(uint64_t));
    } else if (length_ >= sizeof(uint32_t)) {
      std::memcpy(out, in, sizeof(uint32_t));
      std::memcpy(out + length_ - sizeof(uint32_t), in + length_ - sizeof(uint32_t), sizeof(uint32_t));
    } else if (length_ > 0) {
      out[0] = in[0];
      out[length_ / 2] = in[length_ / 2];
      out[length_ - 1] = in[length_ - 1];
    }
  } else if (as_latin1) {
    std::ranges::transform(utf16(), static_cast<uint8_t*>(destination),
                           [](char16_t unit) { return static_cast<uint8_t>(unit); });
  } else {
    visit([&](auto units) { std::ranges::copy(units, static_cast<char16_t*>(destination)); });
  }
}

String* String::make_uninitialized(Vm& vm, uint32_t length, bool is_latin1, void*& units) {
  const size_t size = is_latin1 ? length : size_t{length} * 2;
  const bool is_inline = size <= kMostInlineBytes;
  auto* string = vm.heap.make_unrooted<String>(sizeof(String) + (is_inline ? size : 0), length, is_latin1);
  string->units_ = units = is_inline ? string + 1 : vm.heap.allocate(size);
  string->set_flag(kOwnsBuffer, !is_inline);
  return vm.heap.keep(string);
}

String* String::make(Vm& vm, StringView text) {
  if (text.length() == 1) return from_unit(vm, text[0]);
  const bool is_latin1 = text.fits_latin1();
  void* units = nullptr;
  String* string = make_uninitialized(vm, text.length(), is_latin1, units);
  text.copy_to(units, is_latin1);
  return string;
}

String* String::from_constant(Vm& vm, StringView text) {
  auto* string = vm.heap.make<String>(text.length(), text.is_latin1());
  string->units_ = text.latin1().data();
  return string;
}

String* String::from_unit(Vm& vm, char16_t unit) {
  const bool is_latin1 = unit <= 0xFF;
  if (is_latin1 && vm.unit_strings[unit] != nullptr) return vm.unit_strings[unit];
  void* units = nullptr;
  String* string = make_uninitialized(vm, 1, is_latin1, units);
  StringView(&unit, 1, false).copy_to(units, is_latin1);
  return is_latin1 ? vm.unit_strings[unit] = vm.interned.intern(string) : string;
}

Result<String*> String::concat(Vm& vm, String* left, String* right) {
  if (left->length_ == 0) return right;
  if (right->length_ == 0) return left;
  const uint32_t length = left->length_ + right->length_;
  if (length > kMaxLength) [[unlikely]]
    return vm.throw_range_error("Invalid string length");
  const bool is_latin1 = left->is_latin1() && right->is_latin1();
  if (length < kShortestShared) {
    void* units = nullptr;
    String* string = make_uninitialized(vm, length, is_latin1, units);
    left->flat_view().copy_to(units, is_latin1);
    right->flat_view().copy_to(static_cast<std::byte*>(units) + (left->length_ << (is_latin1 ? 0 : 1)), is_latin1);
    return string;
  }
  auto* rope = vm.heap.make_unrooted<String>(sizeof(String), length, is_latin1);
  rope->set_flag(kRope);
  rope->link_ = left;
  rope->units_ = right;
  return vm.heap.keep(rope);
}

String* String::substring(Vm& vm, uint32_t start, uint32_t end) {
  if (end - start == length_) return vm.heap.keep(this);
  const StringView text = view(vm).slice(start, end);
  if (text.length() < kShortestShared) return make(vm, text);
  auto* slice = vm.heap.make_unrooted<String>(sizeof(String), text.length(), is_latin1());
  slice->set_flag(kSlice);
  slice->units_ = text.latin1().data();
  slice->link_ = has_flag(kSlice) ? link_ : this;
  return vm.heap.keep(slice);
}

// A few cells of rope can stand for more text than the heap may hold. The run then stops, and nothing that it reads on
// its way out is shown, so the memory is left untouched.
void String::flatten(Vm& vm) {
  constexpr size_t kTooSmallToMatter = 1 << 20;
  const bool is_admitted = byte_size() < kTooSmallToMatter || vm.admit_memory(byte_size());
  auto* buffer = static_cast<std::byte*>(vm.heap.allocate(byte_size()));
  if (is_admitted) copy_pieces(vm, buffer);
  units_ = buffer;
  link_ = nullptr;
  set_flag(kRope, false);
  set_flag(kOwnsBuffer);
}

// From the right, so that the usual rope, which leans left, needs no stack.
void String::copy_pieces(Vm& vm, std::byte* buffer) const {
  std::byte* end = buffer + byte_size();
  const int shift = is_latin1() ? 0 : 1;
  std::vector<const String*> lefts;
  const auto copy = [&](const String* piece) {
    end -= size_t{piece->length_} << shift;
    piece->flat_view().copy_to(end, is_latin1());
  };
  uint64_t piece_count = 0;
  for (const String* piece = this;; ++piece_count) {
    if (piece->is_flat()) {
      copy(piece);
      if (lefts.empty()) break;
      piece = lefts.back();
      lefts.pop_back();
    } else if (piece->right()->is_flat()) {
      copy(piece->right());
      piece = piece->link_;
    } else if (piece->right() == piece->link_ && piece->length_ > kMostInlineBytes) {
      // `s += s` makes a rope of few cells and a great many paths.
      piece->link_->flatten(vm);
    } else {
      lefts.push_back(piece->link_);
      piece = piece->right();
    }
  }
  vm.meter.spend(piece_count);
}

bool String::equals(Vm& vm, String* other) {
  if (this == other) return true;
  if (length_ != other->length_ || (is_interned() && other->is_interned())) return false;
  if (length_ > kMostInlineBytes) vm.meter.spend(length_ / sizeof(uint64_t));
  return view(vm) == other->view(vm);
}

bool String::equals(std::string_view ascii) const {
  if (length_ != ascii.size()) return false;
  return is_flat() ? flat_view() == StringView::from_latin1(ascii) : to_utf8() == ascii;
}

std::u16string String::to_utf16(uint32_t limit) const {
  std::u16string text(std::min(limit, length_), 0);
  std::vector<const String*> rights;
  const String* piece = this;
  for (uint32_t filled = 0; filled < text.size();) {
    for (; !piece->is_flat(); piece = piece->link_) {
      if (filled + piece->link_->length_ < text.size()) rights.push_back(piece->right());
    }
    const uint32_t count = std::min(piece->length_, static_cast<uint32_t>(text.size()) - filled);
    piece->flat_view().slice(0, count).copy_to(&text[filled], false);
    filled += count;
    if (rights.empty()) break;
    piece = rights.back();
    rights.pop_back();
  }
  return text;
}

std::string String::to_utf8(uint32_t limit) const {
  if (is_flat() && is_latin1()) {
    const std::span<const uint8_t> units = flat_view().latin1().first(std::min(limit, length_));
    if (std::ranges::all_of(units, [](uint8_t unit) { return unit < 0x80; })) {
      return {reinterpret_cast<const char*>(units.data()), units.size()};
    }
  }
  return loopscope::to_utf8(to_utf16(limit));
}

void String::trace(Marker& marker) {
  marker.mark(link_);
  if (has_flag(kRope)) marker.mark(right());
  if (has_flag(kOwnsBuffer)) marker.mark_buffer(units_, byte_size());
}

void append_text(std::string& out, const String* string) { out += string->to_utf8(); }

}  // namespace loopscope
