// From a pattern's tree to a `Program`.
#include <algorithm>

#include "regexp/program.h"
#include "support/unicode.h"

namespace loopscope::regexp {
namespace {

using Kind = Node::Kind;

// How many instructions the search for a guard may look at.
constexpr int kGuardEffort = 48;
constexpr int kStartGuardEffort = 1000;

bool can_match_empty(const Node& node) {
  switch (node.kind) {
    case Kind::kCharacter: return false;
    case Kind::kAlternatives: return std::ranges::any_of(node.children, can_match_empty);
    case Kind::kRepeat: return node.min == 0 || can_match_empty(node.children[0]);
    case Kind::kSequence:
    case Kind::kCapture: return std::ranges::all_of(node.children, can_match_empty);
    default: return true;
  }
}

bool is_anchored(const Node& node) {
  switch (node.kind) {
    case Kind::kAssertion: return node.assertion == Assertion::kInputStart;
    case Kind::kAlternatives: return std::ranges::all_of(node.children, is_anchored);
    case Kind::kSequence:
    case Kind::kCapture: return !node.children.empty() && is_anchored(node.children[0]);
    default: return false;
  }
}

class Compiler {
 public:
  Compiler(const Pattern& pattern, Flags flags)
      : program_{.flags = flags,
                 .group_count = pattern.group_count,
                 .register_count = 2 * pattern.group_count,
                 .named_groups = pattern.named_groups,
                 .anchored = is_anchored(pattern.root)} {}

  Program compile(const Node& root) && {
    emit(root);
    add({.op = Op::kMatch});
    add_guards();
    return std::move(program_);
  }

 private:
  int32_t here() const { return static_cast<int32_t>(program_.code.size()); }
  void land(int32_t jump) { program_.code[jump].target = here(); }

  int32_t add(const Instruction& instruction) {
    program_.code.push_back(instruction);
    return here() - 1;
  }

  int32_t add_set(const CharacterSet& set) {
    // Long patterns repeat a few sets, such as the letters of keywords under the `i` flag.
    constexpr int32_t kReach = 64;
    const auto count = static_cast<int32_t>(program_.sets.size());
    for (int32_t index = std::max(count - kReach, 0); index < count; ++index) {
      if (program_.sets[index].members() == set) return index;
    }
    program_.sets.emplace_back(set);
    return count;
  }

  void emit(const Node& node) {
    switch (node.kind) {
      case Kind::kSequence: return emit_sequence(node.children);
      case Kind::kAlternatives: return emit_alternatives(node.children);
      case Kind::kCharacter: return emit_character(node.set);
      case Kind::kLookaround: return emit_lookaround(node);
      case Kind::kCapture: return emit_capture(node);
      case Kind::kBackreference: return emit_backreference(node);
      case Kind::kRepeat: return emit_repeat(node);
      case Kind::kAssertion:
        add({.op = Op::kAssert, .ignore_case = node.ignore_case, .operand = static_cast<int32_t>(node.assertion)});
    }
  }

  void emit_sequence(const std::vector<Node>& terms) {
    for (size_t i = 0; i < terms.size(); ++i) emit(terms[backward_ ? terms.size() - 1 - i : i]);
  }

  void emit_alternatives(const std::vector<Node>& alternatives) {
    std::vector<int32_t> exits;
    for (const Node& alternative : std::span(alternatives).first(alternatives.size() - 1)) {
      const int32_t fork = add({.op = Op::kFork});
      emit(alternative);
      exits.push_back(add({.op = Op::kJump}));
      land(fork);
    }
    emit(alternatives.back());
    for (const int32_t exit : exits) land(exit);
  }

  void emit_character(const CharacterSet& set) {
    constexpr char32_t kFirstSurrogate = 0xD800;
    const char32_t only = set.only_member().value_or(kFirstSurrogate);
    if (only < kFirstSurrogate && !backward_) {
      add({.op = Op::kUnit, .operand = static_cast<int32_t>(only)});
    } else {
      add({.op = backward_ ? Op::kSetBackward : Op::kSet, .operand = add_set(set)});
    }
  }

  void emit_lookaround(const Node& node) {
    const int32_t look = add({.op = Op::kLook, .negated = node.negated, .operand = program_.register_count++});
    const bool outer_direction = backward_;
    backward_ = node.behind;
    emit(node.children[0]);
    backward_ = outer_direction;
    add({.op = Op::kLookEnd, .target = look});
    land(look);
  }

  void emit_capture(const Node& node) {
    add({.op = Op::kSavePosition, .operand = (2 * node.group) + (backward_ ? 1 : 0)});
    emit(node.children[0]);
    add({.op = Op::kSavePosition, .operand = (2 * node.group) + (backward_ ? 0 : 1)});
  }

  // Of the groups that share a name at most one has captured, and a reference to the others reads nothing.
  void emit_backreference(const Node& node) {
    const auto named = std::ranges::find(program_.named_groups, node.name, &NamedGroup::name);
    for (const int32_t group :
         node.name.empty() ? std::span(&node.group, 1) : std::span<const int32_t>(named->groups)) {
      add({.op = Op::kBackreference, .backward = backward_, .ignore_case = node.ignore_case, .operand = group});
    }
  }

  void emit_repeat(const Node& node) {
    const Node& body = node.children[0];
    const bool lazy = !node.greedy;
    if (body.kind == Kind::kCharacter && !backward_) {
      add({.op = Op::kRun, .lazy = lazy, .operand = add_set(body.set), .min = node.min, .max = node.max});
    } else if (can_match_empty(body) || node.min > 1 || (node.max != 1 && node.max != kUnbounded)) {
      emit_counted_loop(node);
    } else {
      const int32_t skip = node.min == 0 ? add({.op = Op::kFork, .lazy = lazy}) : -1;
      const int32_t start = here();
      emit_turn(node);
      if (node.max == kUnbounded) add({.op = Op::kFork, .lazy = !lazy, .target = start});
      if (skip >= 0) land(skip);
    }
  }

  void emit_counted_loop(const Node& node) {
    const int32_t counter = program_.register_count;
    program_.register_count += 2;
    add({.op = Op::kResetCounter, .operand = counter});
    const int32_t loop =
        add({.op = Op::kLoop, .lazy = !node.greedy, .operand = counter, .min = node.min, .max = node.max});
    if (can_match_empty(node.children[0])) add({.op = Op::kSavePosition, .operand = counter + 1});
    emit_turn(node);
    add({.op = Op::kLoopEnd, .target = loop});
    land(loop);
  }

  // Each turn forgets what the one before it captured.
  void emit_turn(const Node& repeat) {
    if (repeat.group < repeat.groups_end && repeat.max > 1) {
      add({.op = Op::kClearGroups, .min = 2 * repeat.group, .max = 2 * repeat.groups_end});
    }
    emit(repeat.children[0]);
  }

  // Gathers the characters that a match from `at` can start with. Fails if it might read none, or effort runs out.
  bool gather_first(int32_t at, CharacterSet& first, int& effort) const {
    for (; --effort > 0; ++at) {
      const Instruction& instruction = program_.code[at];
      switch (instruction.op) {
        case Op::kUnit: first.add(instruction.operand, instruction.operand); return true;
        case Op::kSet:
        case Op::kRun:
          first.add(program_.sets[instruction.operand].members());
          if (instruction.op == Op::kSet || instruction.min > 0) return true;
          break;
        case Op::kFork:
        case Op::kLoop:
          if (!gather_first(at + 1, first, effort)) return false;
          [[fallthrough]];
        case Op::kJump:
        case Op::kLoopEnd:
        case Op::kLook: at = instruction.target - 1; break;
        case Op::kAssert:
        case Op::kSavePosition:
        case Op::kClearGroups:
        case Op::kResetCounter: break;
        default: return false;
      }
    }
    return false;
  }

  int32_t guard_for(int32_t at, int effort) {
    CharacterSet first;
    if (!gather_first(at, first, effort)) return kNoGuard;
    // A guard is asked about code units, so it lets by everything from the surrogates up if it holds any of that.
    if (!first.edges().empty() && first.edges().back() > 0xD800) first.add(0xD800, kMaxCodePoint);
    return add_set(first);
  }

  void add_guards() {
    program_.start_guard = guard_for(0, kStartGuardEffort);
    for (int32_t at = 0; at < here(); ++at) {
      Instruction& instruction = program_.code[at];
      if (instruction.op == Op::kFork) {
        instruction.guard = guard_for(instruction.lazy ? instruction.target : at + 1, kGuardEffort);
      } else if (instruction.op == Op::kRun) {
        instruction.guard = guard_for(at + 1, kGuardEffort);
        if (instruction.guard == kNoGuard) continue;
        CharacterSet shared = program_.sets[instruction.operand].members();
        shared.keep_only(program_.sets[instruction.guard].members());
        instruction.possessive = shared.edges().empty();
      }
    }
  }

  Program program_;
  bool backward_ = false;
};

}  // namespace

IndexedSet::IndexedSet(CharacterSet members) : members_(std::move(members)) {
  const std::span<const char32_t> edges = members_.edges();
  for (size_t i = 0; i < edges.size(); i += 2) {
    for (size_t c = edges[i]; c < edges[i + 1] && c < latin1_.size(); ++c) latin1_[c] = true;
  }
}

Program compile(const Pattern& pattern, Flags flags) { return Compiler(pattern, flags).compile(pattern.root); }

}  // namespace loopscope::regexp
