#include "regexp/matcher.h"

#include <algorithm>

#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::regexp {

constexpr size_t kMaxRecords = size_t{1} << 22U;

template <class Unit>
class Matcher::Search {
 public:
  Search(Matcher& matcher, const Program& program, std::span<const Unit> subject, int64_t steps)
      : stack_(matcher.stack_),
        registers_(matcher.registers_.data()),
        code_(program.code.data()),
        sets_(program.sets.data()),
        text_(subject.data()),
        size_(static_cast<int32_t>(subject.size())),
        unicode_(program.flags.is_unicode_aware()),
        steps_(steps) {}

  int64_t steps_left() const { return steps_; }

  Outcome find(int32_t start, int32_t last_start, int32_t guard) {
    if (splits_pair(start)) --start;
    for (; start <= last_start; ++start, --steps_) {
      if (!passes(guard, start) || splits_pair(start)) continue;
      registers_[0] = start;
      if (const Outcome outcome = match_at(start); outcome != Outcome::kNoMatch) return outcome;
    }
    return Outcome::kNoMatch;
  }

 private:
  using Kind = Record::Kind;

  // Where the matcher is in the program and in the text.
  struct Place {
    int32_t at;
    int32_t position;
  };

  Outcome match_at(int32_t start) {
    for (Place place{0, start};;) {
      const Instruction& instruction = code_[place.at++];
      if (instruction.op == Op::kMatch) {
        registers_[1] = place.position;
        return Outcome::kMatch;
      }
      if (--steps_ < 0) return out_of_memory_ ? Outcome::kOutOfMemory : Outcome::kOutOfSteps;
      if (!execute(instruction, place) && !backtrack(place)) return Outcome::kNoMatch;
    }
  }

  // `place` is already at the next instruction.
  bool execute(const Instruction& instruction, Place& place) {
    int32_t& position = place.position;
    switch (instruction.op) {
      case Op::kUnit: return position < size_ && int32_t{text_[position++]} == instruction.operand;
      case Op::kSet: return position < size_ && sets_[instruction.operand].contains(read(position));
      case Op::kSetBackward: return position > 0 && sets_[instruction.operand].contains(read_backward(position));
      case Op::kRun: return run(instruction, place);
      case Op::kBackreference: return backreference(instruction, position);
      case Op::kAssert: return holds(instruction, position);
      case Op::kFork: fork(instruction, place); break;
      case Op::kJump: place.at = instruction.target; break;
      case Op::kSavePosition: set_register(instruction.operand, position); break;
      case Op::kClearGroups:
        for (int32_t index = instruction.min; index < instruction.max; ++index, --steps_) set_register(index, -1);
        break;
      case Op::kResetCounter: set_register(instruction.operand, 0); break;
      case Op::kLoop: loop(instruction, place); break;
      case Op::kLoopEnd: return end_loop(instruction, place);
      case Op::kLook:
        registers_[instruction.operand] = static_cast<int32_t>(height_);
        push({instruction.negated ? Kind::kChoice : Kind::kLookaround, instruction.target, position});
        break;
      case Op::kLookEnd: return end_lookaround(code_[instruction.target], position);
      case Op::kMatch: break;
    }
    return true;
  }

  bool backtrack(Place& place) {
    while (height_ > 0) {
      Record& record = stack_[--height_];
      if (record.kind == Kind::kRegister) {
        registers_[record.index] = record.position;
      } else if (record.kind == Kind::kChoice) {
        place = {record.index, record.position};
        return true;
      } else if (record.kind == Kind::kRun ? shorten(record) : record.kind == Kind::kLazyRun && lengthen(record)) {
        ++height_;
        place = {record.index + 1, record.position};
        return true;
      }
    }
    return false;
  }

  void push(const Record& record) {
    if (height_ == stack_.size()) [[unlikely]] {
      grow_stack();
    }
    stack_[height_++] = record;
  }

  [[gnu::noinline]] void grow_stack() {
    if (height_ >= kMaxRecords) {
      out_of_memory_ = true;
      steps_ = 0;
    }
    stack_.resize(height_ + (out_of_memory_ ? 1 : std::max<size_t>(height_, 64)));
  }

  void set_register(int32_t index, int32_t value) {
    if (registers_[index] == value) return;
    push({Kind::kRegister, index, registers_[index]});
    registers_[index] = value;
  }

  bool has_pairs() const { return sizeof(Unit) > 1 && unicode_; }

  bool splits_pair(int32_t position) const {
    return has_pairs() && position > 0 && position < size_ && is_trail_surrogate(text_[position]) &&
           is_lead_surrogate(text_[position - 1]);
  }

  char32_t read(int32_t& position) const {
    const char32_t unit = text_[position++];
    return splits_pair(position) ? combine_surrogates(unit, text_[position++]) : unit;
  }

  char32_t read_backward(int32_t& position) const {
    const char32_t unit = text_[--position];
    return splits_pair(position) ? combine_surrogates(text_[--position], unit) : unit;
  }

  bool passes(int32_t guard, int32_t position) const {
    return guard == kNoGuard || (position < size_ && sets_[guard].contains(text_[position]));
  }

  // Reads up to `most` members of the set, and returns how many there were.
  int32_t read_members(const IndexedSet& set, int32_t most, int32_t& position) {
    int32_t count = 0;
    int32_t end = position;
    for (int32_t next = end; count < most && end < size_ && set.contains(read(next)); end = next) ++count;
    position = end;
    steps_ -= count;
    return count;
  }

  bool run(const Instruction& instruction, Place& place) {
    const IndexedSet& set = sets_[instruction.operand];
    if (read_members(set, instruction.min, place.position) < instruction.min) return false;
    const int32_t optional_count = instruction.max - instruction.min;
    if (instruction.lazy && !instruction.possessive) {
      push({Kind::kLazyRun, place.at - 1, place.position, optional_count});
    } else if (const int32_t bound = place.position;
               read_members(set, optional_count, place.position) > 0 && !instruction.possessive) {
      push({Kind::kRun, place.at - 1, place.position, bound});
    }
    return passes(instruction.guard, place.position);
  }

  bool shorten(Record& record) {
    for (const int32_t guard = code_[record.index].guard; record.position > record.bound; --steps_) {
      read_backward(record.position);
      if (passes(guard, record.position)) return true;
    }
    return false;
  }

  bool lengthen(Record& record) {
    const Instruction& instruction = code_[record.index];
    while (record.bound-- > 0 && read_members(sets_[instruction.operand], 1, record.position) == 1) {
      if (passes(instruction.guard, record.position)) return true;
    }
    return false;
  }

  void fork(const Instruction& instruction, Place& place) {
    int32_t second = instruction.target;
    if (instruction.lazy) std::swap(second, place.at);
    if (passes(instruction.guard, place.position)) {
      push({Kind::kChoice, second, place.position});
    } else {
      place.at = second;
    }
  }

  void loop(const Instruction& instruction, Place& place) {
    const int32_t count = registers_[instruction.operand];
    if (count >= instruction.max) {
      place.at = instruction.target;
    } else if (count >= instruction.min) {
      fork(instruction, place);
    }
  }

  // An optional turn that read nothing fails, or the loop would never end.
  bool end_loop(const Instruction& instruction, Place& place) {
    const Instruction& head = code_[instruction.target];
    const int32_t count = registers_[head.operand];
    if (count >= head.min && registers_[head.operand + 1] == place.position) return false;
    set_register(head.operand, count + 1);
    place.at = instruction.target;
    return true;
  }

  // The lookaround's body has matched. Its choices are dropped, but what it captured must still be undone later.
  bool end_lookaround(const Instruction& look, int32_t& position) {
    const size_t top = height_;
    height_ = registers_[look.operand];
    position = stack_[height_].position;
    steps_ -= static_cast<int64_t>(top - height_);
    for (size_t i = height_; i < top; ++i) {
      if (stack_[i].kind == Kind::kRegister) stack_[height_++] = stack_[i];
    }
    return !look.negated;
  }

  bool backreference(const Instruction& instruction, int32_t& position) {
    const int32_t* capture = registers_ + (2 * static_cast<ptrdiff_t>(instruction.operand));
    if (capture[0] < 0 || capture[1] < 0) return true;
    const int32_t length = capture[1] - capture[0];
    if (length > (instruction.backward ? position : size_ - position)) return false;
    const int32_t from = instruction.backward ? position - length : position;
    for (int32_t original = capture[0], copy = from; original < capture[1]; --steps_) {
      const char32_t a = read(original);
      const char32_t b = read(copy);
      if (a != b && !(instruction.ignore_case && canonicalize(a, unicode_) == canonicalize(b, unicode_))) return false;
    }
    position = instruction.backward ? from : from + length;
    return !splits_pair(position);
  }

  bool is_word_character(int32_t position, bool ignore_case) const {
    if (position < 0 || position >= size_) return false;
    const char32_t c = has_pairs() && ignore_case ? fold_case(text_[position]) : char32_t{text_[position]};
    return digit_value(c) < 36 || c == '_';
  }

  bool holds(const Instruction& instruction, int32_t position) const {
    const auto assertion = static_cast<Assertion>(instruction.operand);
    switch (assertion) {
      case Assertion::kInputStart: return position == 0;
      case Assertion::kInputEnd: return position == size_;
      case Assertion::kLineStart: return position == 0 || is_line_terminator(text_[position - 1]);
      case Assertion::kLineEnd: return position == size_ || is_line_terminator(text_[position]);
      default:
        return (is_word_character(position - 1, instruction.ignore_case) !=
                is_word_character(position, instruction.ignore_case)) == (assertion == Assertion::kWordBoundary);
    }
  }

  std::vector<Record>& stack_;
  size_t height_ = 0;
  int32_t* registers_;
  const Instruction* code_;
  const IndexedSet* sets_;
  const Unit* text_;
  int32_t size_;
  bool unicode_;
  bool out_of_memory_ = false;
  int64_t steps_;
};

template <class Unit>
Outcome Matcher::search(const Program& program, std::span<const Unit> subject, int32_t start, bool sticky,
                        int64_t& steps) {
  registers_.assign(program.register_count, -1);
  Search<Unit> search(*this, program, subject, steps);
  const int32_t last_start = sticky || program.anchored ? start : static_cast<int32_t>(subject.size());
  const Outcome outcome = search.find(start, last_start, program.start_guard);
  steps = search.steps_left();
  return outcome;
}

template Outcome Matcher::search(const Program&, std::span<const uint8_t>, int32_t, bool, int64_t&);
template Outcome Matcher::search(const Program&, std::span<const char16_t>, int32_t, bool, int64_t&);

}  // namespace loopscope::regexp
