#include "compiler/emitter.h"

#include <algorithm>
#include <cstring>

#include "runtime/meter.h"

namespace loopscope {
namespace {

// Long code is mostly branches, of which a run takes few.
uint32_t capped(uint32_t work) {
  constexpr uint32_t kAlwaysRun = 200;
  return work <= kAlwaysRun ? work : std::min<uint32_t>(kAlwaysRun + ((work - kAlwaysRun) / 2), UINT16_MAX);
}

}  // namespace

void Emitter::emit(Op op, std::initializer_list<uint32_t> operands) {
  units_.push_back(static_cast<uint16_t>(op));
  work_ += info_of(op).work;
  const uint32_t* operand = operands.begin();
  for (const char* kind = info_of(op).operands; *kind != 0; ++kind, ++operand) {
    assert(operand != operands.end());
    units_.push_back(static_cast<uint16_t>(*kind == 'r' ? *operand * sizeof(Value) : *operand));
    if (width_of(*kind) == 2) units_.push_back(static_cast<uint16_t>(*operand >> 16));
  }
}

Label Emitter::new_label() {
  labels_.push_back(0);
  return static_cast<Label>(labels_.size() - 1);
}

Label Emitter::label_here() {
  const Label label = new_label();
  bind(label);
  return label;
}

uint32_t Emitter::constant(Value value) {
  const auto [entry, is_new] = constant_indices_.try_emplace(value.bits(), constants_.size());
  if (is_new) constants_.push_back(value);
  return entry->second;
}

uint32_t Emitter::private_constants(std::initializer_list<Value> values) {
  constants_.insert(constants_.end(), values);
  return static_cast<uint32_t>(constants_.size() - values.size());
}

uint32_t Emitter::cache(PropertyKey key) {
  cache_keys_.push_back(key);
  return static_cast<uint32_t>(cache_keys_.size() - 1);
}

uint32_t Emitter::mark(Range range, uint32_t caret) {
  std::vector<Position>& positions = code_.positions;
  if (!positions.empty() && positions.back().pc == offset()) positions.pop_back();
  positions.push_back({offset(), range, caret});
  return static_cast<uint32_t>(positions.size() - 1);
}

void Emitter::name_operand(std::string name) { code_.operand_names.push_back({offset(), std::move(name)}); }

void Emitter::add_handler(uint32_t start, uint32_t end, Register exception) {
  code_.handlers.push_back({start, end, offset(), exception});
}

Emitter::OpenLoop Emitter::begin_loop(Range range) {
  code_.loops.push_back({.start = offset(), .range = range});
  return {code_.loops.size() - 1, std::exchange(work_, 0)};
}

void Emitter::end_loop(OpenLoop loop, Label top, Op op, uint32_t left, uint32_t right) {
  Loop& record = code_.loops[loop.index];
  record.counter = offset() + length_of(Op::Loop, 2);
  emit(op, {top, capped(work_ + 2), 0, left, right});
  record.end = offset();
  work_ = loop.outer_work;
}

void Emitter::finish(Heap& heap) {
  const size_t constants_start = (units_.size() + 3) / 4;
  const size_t caches_start = constants_start + constants_.size();
  static_assert(sizeof(PropertyCache) % sizeof(uint64_t) == 0);
  code_.storage.resize(caches_start + (cache_keys_.size() * sizeof(PropertyCache) / sizeof(uint64_t)));
  heap.note_external(code_.storage.size() * sizeof(uint64_t));

  auto* units = reinterpret_cast<uint16_t*>(code_.storage.data());
  std::ranges::copy(units_, units);
  code_.entry = units;
  code_.bytecode = {units, units_.size()};
  code_.constants = {reinterpret_cast<Value*>(code_.storage.data() + constants_start), constants_.size()};
  std::ranges::copy(constants_, code_.constants.begin());
  code_.caches = {reinterpret_cast<PropertyCache*>(code_.storage.data() + caches_start), cache_keys_.size()};
  for (size_t index = 0; index < cache_keys_.size(); ++index)
    new (&code_.caches[index]) PropertyCache{.key = cache_keys_[index]};
  code_.entry_cost = Meter::tick_costing(capped(work_));

  for (uint16_t* unit = units; unit != units + units_.size();) {
    const uint16_t* instruction = unit++;
    for (const char* kind = info_of(static_cast<Op>(*instruction)).operands; *kind != 0; unit += width_of(*kind++)) {
      if (*kind != 'j' && *kind != 'k' && *kind != 'c') continue;
      uint32_t index = 0;
      std::memcpy(&index, unit, sizeof index);
      const void* target = nullptr;
      if (*kind == 'j') target = units + labels_[index];
      if (*kind == 'k') target = &code_.constants[index];
      if (*kind == 'c') target = &code_.caches[index];
      const auto distance =
          static_cast<int32_t>(static_cast<const std::byte*>(target) - reinterpret_cast<const std::byte*>(instruction));
      std::memcpy(unit, &distance, sizeof distance);
    }
  }
}

}  // namespace loopscope
