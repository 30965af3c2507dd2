// Reads an instruction's operands by the opcode table: `auto [target, left, right] = decode<Op::Add>(pc, registers)`.
#pragma once

#include <cstring>
#include <tuple>
#include <utility>

#include "compiler/opcodes.h"
#include "runtime/code.h"

namespace loopscope {

// A 32-bit operand, which is only 16-bit aligned.
using Word [[gnu::aligned(2)]] = int32_t;

// A register or a constant comes as a Value&, a cache as a PropertyCache&, a jump as its target, a number as itself.
template <Op kOp, size_t kIndex>
[[gnu::always_inline]] inline decltype(auto) operand(const uint16_t* pc, Value* registers) {
  constexpr char kKind = info_of(kOp).operands[kIndex];
  constexpr uint32_t kOffset = length_of(kOp, kIndex);
  if constexpr (kKind == 'r') {
    return *reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(registers) + pc[kOffset]);
  } else if constexpr (kKind == 'n') {
    return uint32_t{pc[kOffset]};
  } else {
    const int32_t word = *reinterpret_cast<const Word*>(pc + kOffset);
    if constexpr (kKind == 'i') {
      return static_cast<uint32_t>(word);
    } else {
      auto* target = const_cast<std::byte*>(reinterpret_cast<const std::byte*>(pc)) + word;
      if constexpr (kKind == 'j') return static_cast<const uint16_t*>(static_cast<void*>(target));
      if constexpr (kKind == 'k') return *reinterpret_cast<Value*>(target);
      if constexpr (kKind == 'c') return *reinterpret_cast<PropertyCache*>(target);
    }
  }
}

template <Op kOp, size_t... kIndices>
[[gnu::always_inline]] inline auto decode(const uint16_t* pc, Value* registers,
                                          std::index_sequence<kIndices...> /*unused*/) {
  return std::tuple<decltype(operand<kOp, kIndices>(pc, registers))...>(operand<kOp, kIndices>(pc, registers)...);
}

template <Op kOp>
[[gnu::always_inline]] inline auto decode(const uint16_t* pc, Value* registers) {
  return decode<kOp>(pc, registers, std::make_index_sequence<std::string_view(info_of(kOp).operands).size()>());
}

}  // namespace loopscope
