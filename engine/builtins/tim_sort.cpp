#include "builtins/tim_sort.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace loopscope {
namespace {

// After so many wins in a row for one run, a merge starts to gallop through it.
constexpr ptrdiff_t kGallopStreak = 7;

// Between 32 and 64, and such that the number of runs is a power of two or a little less.
ptrdiff_t shortest_run_for(ptrdiff_t count) {
  ptrdiff_t remainder = 0;
  for (; count >= 64; count /= 2) remainder |= count % 2;
  return count + remainder;
}

// Sorted items. Of two that are equal, the one from the left run of a merge comes first.
struct Run {
  Value* start;
  ptrdiff_t count;
  bool is_left = true;
};

// Where a merge writes. It works from the end at which it has made room, by setting the shorter run aside.
struct Output {
  Value next_of(const Run& run) const { return run.start[is_forwards ? 0 : run.count - 1]; }

  [[gnu::always_inline]] void take(Run& run, ptrdiff_t count) {
    for (; count > 0; --count) {
      --run.count;
      if (is_forwards) {
        *edge++ = *run.start++;
      } else {
        *--edge = run.start[run.count];
      }
    }
  }

  Value* edge;
  bool is_forwards;
};

class Sorter {
 public:
  Sorter(Vm& vm, IsLess is_less) : vm(vm), is_less_(is_less) {}

  Result<void> sort(std::span<Value> items) {
    const auto total = static_cast<ptrdiff_t>(items.size());
    const ptrdiff_t shortest = shortest_run_for(total);
    if (shortest < total) spare_ = vm.make<ValueList>();
    for (Run rest{items.data(), total}; rest.count > 0;) {
      const ptrdiff_t sorted = TRY(orient_first_run(rest));
      const Run run{rest.start, std::max(sorted, std::min(shortest, rest.count))};
      TRY(insert_rest(run, sorted));
      if (run.count == total) return {};
      runs_.push_back(run);
      rest = {rest.start + run.count, rest.count - run.count};
      TRY(balance_runs());
    }
    while (runs_.size() > 1) TRY(merge_smaller_top_pair());
    return {};
  }

 private:
  // The length of the ascending or strictly descending stretch at the start, which it leaves ascending.
  Result<ptrdiff_t> orient_first_run(Run items) {
    if (items.count == 1) return 1;
    const bool descends = TRY(is_less_(items.start[1], items.start[0]));
    ptrdiff_t count = 2;
    while (count < items.count && TRY(is_less_(items.start[count], items.start[count - 1])) == descends) ++count;
    if (descends) std::reverse(items.start, items.start + count);
    return count;
  }

  Result<void> insert_rest(Run run, ptrdiff_t sorted) {
    for (; sorted < run.count; ++sorted) {
      Value item = run.start[sorted];
      // In Wasm, memmove is a call out to the embedder, which so few items do not repay.
      for (ptrdiff_t place = TRY(bisect(run, item, 0, sorted)); place <= sorted; ++place)
        std::swap(item, run.start[place]);
    }
    return {};
  }

  // Whether an item of the run goes before `key`, which is from the other run.
  [[gnu::always_inline]] Result<bool> precedes(const Run& run, ptrdiff_t index, Value key) {
    return run.is_left ? !TRY(is_less_(key, run.start[index])) : is_less_(run.start[index], key);
  }

  Result<ptrdiff_t> bisect(const Run& run, Value key, ptrdiff_t low, ptrdiff_t high) {
    while (low < high) {
      const ptrdiff_t middle = low + ((high - low) / 2);
      if (TRY(precedes(run, middle, key))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  // How many items of the run go before `key`, found in ever longer strides from one of its ends.
  Result<ptrdiff_t> gallop(const Run& run, Value key, bool from_start) {
    const ptrdiff_t origin = from_start ? 0 : run.count - 1;
    const bool goes_up = TRY(precedes(run, origin, key));
    const ptrdiff_t limit = goes_up ? run.count - origin : origin + 1;
    ptrdiff_t passed = 0;
    ptrdiff_t stride = 1;
    while (stride < limit && TRY(precedes(run, goes_up ? origin + stride : origin - stride, key)) == goes_up) {
      passed = stride;
      stride = (stride * 2) + 1;
    }
    stride = std::min(stride, limit);
    return goes_up ? bisect(run, key, origin + passed + 1, origin + stride)
                   : bisect(run, key, origin - stride + 1, origin - passed);
  }

  // Keeps each run longer than the two after it together, so that merges stay even.
  Result<void> balance_runs() {
    const auto is_too_short = [&](size_t depth) {
      if (depth > runs_.size()) return false;
      const Run* run = &runs_[runs_.size() - depth];
      return run[0].count <= run[1].count + (depth > 2 ? run[2].count : 0);
    };
    while (true) {
      if (is_too_short(3) || is_too_short(4)) {
        TRY(merge_smaller_top_pair());
      } else if (is_too_short(2)) {
        TRY(merge_with_next(runs_.size() - 2));
      } else {
        return {};
      }
    }
  }

  Result<void> merge_smaller_top_pair() {
    const size_t index = runs_.size() - 2;
    return merge_with_next(index > 0 && runs_[index - 1].count < runs_[index + 1].count ? index - 1 : index);
  }

  Result<void> merge_with_next(size_t index) {
    Run left = runs_[index];
    Run right{runs_[index + 1].start, runs_[index + 1].count, false};
    runs_[index].count += right.count;
    runs_.erase(runs_.begin() + static_cast<ptrdiff_t>(index) + 1);

    // The items at the outer ends that are in place already take no part.
    const ptrdiff_t in_place = TRY(gallop(left, right.start[0], true));
    left = {left.start + in_place, left.count - in_place};
    if (left.count == 0) return {};
    right.count = TRY(gallop(right, left.start[left.count - 1], false));
    if (right.count == 0) return {};

    const bool is_forwards = left.count <= right.count;
    Output output{is_forwards ? left.start : right.start + right.count, is_forwards};
    Run& shorter = is_forwards ? left : right;
    Run& longer = is_forwards ? right : left;
    set_aside(shorter);
    // The trimming has shown which run has the first item to be written, and which the last.
    output.take(longer, 1);
    TRY(interleave(output, left, right));
    output.take(longer, longer.count);
    output.take(shorter, shorter.count);
    return {};
  }

  void set_aside(Run& run) {
    const auto count = static_cast<uint32_t>(run.count);
    spare_->truncate(0);
    spare_->reserve(vm.heap, count);
    std::copy_n(run.start, count, spare_->begin());
    spare_->truncate(count);
    run.start = spare_->begin();
  }

  Result<void> interleave(Output& output, Run& left, Run& right) {
    const Run& shorter = output.is_forwards ? left : right;
    const Run& longer = output.is_forwards ? right : left;
    const auto is_done = [&] { return shorter.count <= 1 || longer.count == 0; };
    while (!is_done()) {
      const Run* previous = nullptr;
      for (ptrdiff_t streak = 0; streak < gallop_threshold_;) {
        Run& winner = TRY(is_less_(output.next_of(right), output.next_of(left))) == output.is_forwards ? right : left;
        output.take(winner, 1);
        if (is_done()) return {};
        streak = &winner == previous ? streak + 1 : 1;
        previous = &winner;
      }

      ++gallop_threshold_;
      for (bool pays = true; pays;) {
        gallop_threshold_ = std::max<ptrdiff_t>(gallop_threshold_ - 1, 1);
        pays = false;
        for (const auto& [run, other] : {std::pair{&left, &right}, std::pair{&right, &left}}) {
          const ptrdiff_t before = TRY(gallop(*run, output.next_of(*other), output.is_forwards));
          const ptrdiff_t streak = output.is_forwards ? before : run->count - before;
          pays = pays || streak >= kGallopStreak;
          output.take(*run, streak);
          if (is_done()) return {};
          output.take(*other, 1);
          if (is_done()) return {};
        }
      }
      ++gallop_threshold_;
    }
    return {};
  }

  Vm& vm;
  IsLess is_less_;
  std::vector<Run> runs_;
  ValueList* spare_ = nullptr;
  ptrdiff_t gallop_threshold_ = kGallopStreak;
};

}  // namespace

Result<void> tim_sort(Vm& vm, std::span<Value> items, IsLess is_less) { return Sorter(vm, is_less).sort(items); }

}  // namespace loopscope
