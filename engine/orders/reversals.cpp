#include "orders/reversals.h"

#include <algorithm>
#include "support/merge_sort.h"

namespace loopscope {
namespace {

// By how much a task that is moved passes its rival.
constexpr Time kMargin = kMicrosecond;
// A loop that sleeps for a task wakes late, and by then something that was due just after may have gone first.
constexpr Time kWideMargin = 150 * kMicrosecond;
// The code between two calls takes a little time, which must not hide a tie.
constexpr Time kTolerance = 50 * kMicrosecond;
constexpr double kStepWork = 10;
constexpr double kReversalWork = 10'000;
constexpr size_t kMostRowsToPredict = 100;

bool counts_milliseconds(Race race) { return race == Race::Millisecond || race == Race::FirstPrint; }

// A task loses at most one.
bool share_millisecond(const Choice& left, const Choice& right) {
  return left.race == Race::Millisecond && right.race == Race::Millisecond && left.task == right.task;
}

// Whether it moves nothing but what arrives, and what that leads to.
bool is_plain_latency(Race race) {
  return race == Race::Reply || race == Race::Body || race == Race::FileEnd || race == Race::WorkerStart;
}

// A contender, in the order of its agent.
struct Row {
  const Contender* contender;
  Time time;
  size_t previous_rival = 0;  // One more than the index of the nearest earlier row that is of another group.

  uint64_t group() const {
    return contender->lane != Lane::None ? static_cast<uint64_t>(contender->lane) << 32 : contender->cause;
  }
};

// It is stable, so rows of one time stay in the order in which they ran.
void sort_rows(std::vector<Row>& rows) {
  merge_sort(std::span(rows), [](const Row& left, const Row& right) {
    const uint32_t agent = left.contender->agent;
    return agent != right.contender->agent ? agent < right.contender->agent : left.time < right.time;
  });
}

std::vector<Row> rows_of(const RaceLog& log, bool has_unstarted) {
  std::vector<Row> rows;
  for (const uint32_t index : log.start_order) rows.push_back({&log.contenders[index], log.contenders[index].started});
  // A task that was cancelled might have run, had it come sooner.
  for (const Contender& contender : log.contenders) {
    if (has_unstarted && contender.started < 0) rows.push_back({&contender, contender.ready + kMillisecond});
  }
  sort_rows(rows);
  return rows;
}

// An offer may matter only together with another, so one that was taken counts even if nothing has moved yet.
uint64_t signature_of(const RaceLog& log, const std::vector<Row>& rows) {
  uint64_t signature = 0;
  for (const Row& row : rows) signature = mix(signature, row.contender->identity);
  for (const Choice& choice : log.choices) {
    if (choice.has_offers && choice.value != choice.window.usual)
      signature = mix(mix(mix(signature, choice.place.range.start), choice.occurrence), choice.value);
  }
  return signature;
}

class Finder {
 public:
  Finder(const RaceLog& log, double most_work) : log_(log), most_work_(most_work), slack_(log.choices.size()) {
    for (size_t id = 1; id < slack_.size(); ++id) {
      const Choice& choice = log.choices[id];
      const bool adds_slack = !share_millisecond(choice, log.choices[choice.parent]);
      slack_[id] = slack_[choice.parent] + (adds_slack ? choice.window.latest - choice.window.earliest : 0);
    }
  }

  Reversals find() {
    std::vector<Row> rows = rows_of(log_, true);
    Time most_slack = 0;
    for (size_t index = 0; index < rows.size() && result_.is_complete; ++index) {
      Row& row = rows[index];
      if (index > 0)
        row.previous_rival = rows[index - 1].group() != row.group() ? index : rows[index - 1].previous_rival;
      const Time slack = slack_[row.contender->cause];
      compare_with_earlier(rows, index, row.contender->ready - slack - most_slack - kTolerance);
      most_slack = std::max(most_slack, slack);
    }
    return std::move(result_);
  }

 private:
  // What moves one task of a pair and not the other, nearest first.
  using Chain = std::vector<ChoiceId>;

  void compare_with_earlier(const std::vector<Row>& rows, size_t index, Time horizon) {
    const Row& second = rows[index];
    for (size_t next = second.previous_rival; next > 0 && result_.is_complete;) {
      const Row& first = rows[next - 1];
      if (first.contender->agent != second.contender->agent) return;
      if (first.time < std::max(horizon, second.contender->posted)) return;
      const bool is_rival = first.group() != second.group();
      next = is_rival ? next - 1 : first.previous_rival;
      if (is_rival && first.contender->started >= 0) reverse(*first.contender, *second.contender);
      result_.work += kStepWork;
      result_.is_complete = result_.work < most_work_;
    }
  }

  void reverse(const Contender& first, const Contender& second) {
    first_chain_.clear();
    second_chain_.clear();
    for (ChoiceId left = first.cause, right = second.cause; left != right; result_.work += kStepWork) {
      ChoiceId& later = left > right ? left : right;
      (left > right ? first_chain_ : second_chain_).push_back(later);
      later = log_.choices[later].parent;
    }
    // In one queue it is enough to be ready after the rival is. Elsewhere the rival has to have started.
    const bool share_queue = !first.jumps_queue && second.ready >= first.ready;
    const Time to_delay = (share_queue || second.started < 0 ? second.ready : second.started) - first.ready;
    const Time to_hurry = second.ready - (second.jumps_queue ? first.started : first.ready);
    const Time margin = !second.jumps_queue && second.ready > second.posted ? kWideMargin : kMargin;
    Reversal reversal{retime(to_delay, margin, true), to_hurry >= 0 ? retime(to_hurry, margin, false) : Retiming()};
    if (reversal.by_delaying.empty() && reversal.by_hurrying.empty()) return;
    result_.found.push_back(std::move(reversal));
    result_.work += kReversalWork;
  }

  // What one chain cannot close of the gap is left to the other. Empty if the two together cannot.
  Retiming retime(Time gap, Time margin, bool delays_first) const {
    Retiming retiming;
    Time left = std::max<Time>(gap, 0) + margin;
    for (const bool delays : {delays_first, !delays_first})
      left = shift(delays ? first_chain_ : second_chain_, delays, left, retiming);
    if (left > margin + kTolerance) retiming.clear();
    return retiming;
  }

  // Returns what is left of the amount.
  Time shift(const Chain& chain, bool delays, Time amount, Retiming& retiming) const {
    const Choice* last = nullptr;
    for (const ChoiceId id : chain) {
      if (amount <= 0) break;
      const Choice& choice = log_.choices[id];
      if (last != nullptr && share_millisecond(*last, choice)) continue;
      last = &choice;
      const Time grain = counts_milliseconds(choice.race) ? kMillisecond : 1;
      const Time room = delays ? choice.window.latest - choice.value : choice.value - choice.window.earliest;
      const Time change = std::min((amount + grain - 1) / grain * grain, room);
      if (change > 0) retiming.push_back({id, choice.value + (delays ? change : -change)});
      amount -= change;
    }
    return amount;
  }

  const RaceLog& log_;
  double most_work_;
  std::vector<Time> slack_;  // For each choice, how far it and its parents can move a task.
  Chain first_chain_;
  Chain second_chain_;
  Reversals result_;
};

}  // namespace

Reversals find_reversals(const RaceLog& log, double most_work) {
  Reversals reversals = log.choices.size() > 1 ? Finder(log, most_work).find() : Reversals();
  for (const Offer& offer : log.offers) {
    reversals.work += kReversalWork;
    if (reversals.work < 2 * most_work) reversals.found.push_back({{offer}});
  }
  reversals.is_complete &= reversals.work < 2 * most_work && !(log.is_cut_short && log.choices.size() > 1);
  return reversals;
}

uint64_t signature_of(const RaceLog& log) { return signature_of(log, rows_of(log, false)); }

std::optional<uint64_t> predict_signature(const RaceLog& log, const Retiming& retiming) {
  if (log.choices.size() + log.contenders.size() > kMostRowsToPredict) return {};
  std::vector<Time> shifts(log.choices.size());
  for (const auto& [id, value] : retiming) {
    if (!is_plain_latency(log.choices[id].race) || log.choices[id].has_offers) return {};
    shifts[id] = value - log.choices[id].value;
  }
  for (size_t id = 1; id < shifts.size(); ++id) shifts[id] += shifts[log.choices[id].parent];
  std::vector<Row> rows = rows_of(log, true);
  for (Row& row : rows) {
    const Contender& contender = *row.contender;
    row.time = (contender.jumps_queue && contender.started >= 0 ? contender.started : contender.ready) +
               shifts[contender.cause];
  }
  sort_rows(rows);
  return signature_of(log, rows);
}

}  // namespace loopscope
