// Arithmetic on natural numbers of any size, held as 32-bit limbs with the lowest first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace loopscope::magnitude {

using View = std::span<const uint32_t>;

constexpr unsigned kLimbBits = 32;

// It never grows. Most numbers are short, and need no allocation.
class Limbs {
 public:
  Limbs() = default;
  // All zeros.
  explicit Limbs(size_t size) : size_(size) {
    if (size > short_.size()) long_ = std::make_unique<uint32_t[]>(size);
  }
  // The number, cut or padded with zeros.
  Limbs(View number, size_t size);
  Limbs(const Limbs& other) : Limbs(other, other.size_) {}
  Limbs(Limbs&&) = default;
  Limbs& operator=(const Limbs& other) { return *this = Limbs(other); }
  Limbs& operator=(Limbs&&) = default;

  bool is_allocated() const { return long_ != nullptr; }
  size_t size() const { return size_; }
  const uint32_t* begin() const { return long_ ? long_.get() : short_.data(); }
  uint32_t* begin() { return long_ ? long_.get() : short_.data(); }
  const uint32_t* end() const { return begin() + size_; }
  uint32_t* end() { return begin() + size_; }

  // Drops the zeros at the top.
  void trim() {
    for (const uint32_t* limbs = begin(); size_ > 0 && limbs[size_ - 1] == 0;) --size_;
  }

 private:
  std::array<uint32_t, 8> short_{};
  std::unique_ptr<uint32_t[]> long_;
  size_t size_ = 0;
};

// Results may have zeros at the top; the operands of `compare` and `divide` may not.
int compare(View a, View b);
bool has_bits_below(View number, size_t bit);

Limbs add(View a, View b);
// `a` is at least `b`.
Limbs subtract(View a, View b);
Limbs multiply(View a, View b);
Limbs shift_left(View number, size_t count);
Limbs shift_right(View number, size_t count);

struct Division {
  Limbs quotient;
  Limbs remainder;
};
Division divide(View dividend, View divisor);

// These two work in place, and return what is left over: the carry, and the remainder.
uint32_t multiply_add(std::span<uint32_t> number, uint32_t factor, uint32_t addend);
uint32_t divide_by_limb(std::span<uint32_t> number, uint32_t divisor);

}  // namespace loopscope::magnitude
