#include "orders/search.h"

#include <algorithm>

#include <unordered_set>

#include "loop/races.h"
#include "orders/parting.h"
#include "orders/reversals.h"
#include "run.h"

namespace loopscope {
namespace {

// In units of work, so that a search gives the same answer on any machine.
constexpr double kBudget = 400'000'000;
constexpr double kMostAnalysis = kBudget / 16;
// What a run costs besides the work that the program does.
constexpr double kSetUpWork = 150'000;
constexpr double kWorkPerCharacter = 500;
constexpr double kWorkPerRow = 300;
constexpr double kTracingFactor = 6;
constexpr size_t kMostOrders = 120;

uint64_t hash_of(std::string_view text) { return std::hash<std::string_view>()(text); }

uint64_t hash_of(const Schedule& schedule) {
  uint64_t sum = 0;
  for (const ScheduleEntry& entry : schedule) sum += mix(mix(0, key_of(entry)), static_cast<uint64_t>(entry.delay));
  return sum;
}

// "took 101.5 ms" becomes "took  ms".
std::string without_durations(std::string_view text) {
  std::string rest;
  for (size_t index = 0; index < text.size();) {
    const size_t end = std::min(text.find_first_not_of("0123456789.", index), text.size());
    const std::string_view unit = text.substr(end + (text.substr(end).starts_with(' ') ? 1 : 0));
    if (!unit.starts_with("ms") && !unit.starts_with("milli") && !unit.starts_with("sec"))
      rest += text.substr(index, end - index);
    rest += text.substr(end, 1);
    index = end + 1;
  }
  return rest;
}

// What tells one order from another.
struct Fingerprint {
  uint64_t exact = 0;
  uint64_t apart_from_durations = 0;
  uint64_t unordered = 0;

  explicit Fingerprint(const Run& run) : exact(static_cast<uint64_t>(run.outcome())), apart_from_durations(exact) {
    for (const OutputEntry& entry : run.trace().output) {
      if (entry.kind == OutputKind::Note) continue;
      const auto kind = static_cast<uint64_t>(entry.kind);
      const uint64_t line = mix(hash_of(entry.text), kind);
      exact = mix(exact, line);
      unordered += line;
      apart_from_durations =
          mix(apart_from_durations, run.trace().reads_clock ? mix(hash_of(without_durations(entry.text)), kind) : line);
    }
  }

  // Other readings of the clock make no other order. The same lines in other places do.
  bool matches(const Fingerprint& other) const {
    return exact == other.exact || (apart_from_durations == other.apart_from_durations && unordered != other.unordered);
  }
};

// What the run took from its schedule, with these changes.
Schedule schedule_of(const RaceLog& log, std::span<const ChoiceId> taken, const Retiming& retiming) {
  Schedule schedule;
  const auto add = [&](ChoiceId id, Time value) {
    if (value != log.choices[id].window.usual) schedule.push_back(schedule_entry(log.choices[id], value));
  };
  for (const ChoiceId id : taken) {
    if (std::ranges::find(retiming, id, &Offer::choice) == retiming.end()) add(id, log.choices[id].value);
  }
  for (const Offer& change : retiming) add(change.choice, change.value);
  return schedule;
}

void write_schedule(JsonWriter& json, const Schedule& schedule) {
  json.key("schedule").begin_array();
  for (const ScheduleEntry& entry : schedule) {
    json.begin_object().key("choice").string(entry.choice);
    if (!entry.file.empty()) json.key("file").string(entry.file);
    json.key("line").number(entry.line).key("column").number(entry.column).key("occurrence").number(entry.occurrence);
    if (entry.agent != 0) json.key("agent").number(entry.agent);
    json.key("delay").number(to_milliseconds(entry.delay)).end_object();
  }
  json.end_array();
}

// Breadth first, so that the orders which are fewest reversals away from the default come first.
class Search {
 public:
  Search(const std::u16string& source, RunOptions options)
      : source_(source), options_(std::move(options)), work_limit_(options_.limits.work), traces_(options_.trace) {
    options_.logs_races = true;
    size_t characters = source.size() + options_.html.size() + options_.setup.size();
    // Any file is copied, and a script may be parsed too.
    for (const auto& [name, file] : options_.files) characters += file.body.size() / (name.ends_with("js") ? 1 : 200);
    fixed_work_ = kSetUpWork + (kWorkPerCharacter * static_cast<double>(characters));
  }

  std::string run() {
    json_.begin_object().key("orders").begin_array();
    size_t next = 0;
    for (queue_.emplace_back(); next < queue_.size() && can_go_on(); ++next) attempt(std::exchange(queue_[next], {}));
    json_.end_array().key("complete").boolean(is_complete_ && next == queue_.size());
    return json_.key("random").boolean(uses_randomness_).end_object().take();
  }

 private:
  struct Attempt {
    Schedule schedule;
    // It is tried if `schedule` leaves the order of tasks as it was in the run that suggested both.
    std::optional<Schedule> fallback;
    uint64_t old_signature = 0;
    std::optional<uint64_t> prediction;
  };

  bool can_go_on() const { return orders_.empty() || (left_ > last_work_ && orders_.size() < kMostOrders); }

  std::unique_ptr<Run> execute(bool is_traced) {
    options_.trace = is_traced;
    auto run = std::make_unique<Run>(source_, options_);
    const RaceLog& log = *run->trace().races;
    const auto rows = static_cast<double>(log.choices.size() + log.contenders.size());
    last_work_ = fixed_work_ + log.work + (kWorkPerRow * rows);
    left_ -= last_work_ + (is_traced ? log.work * (kTracingFactor - 1) : 0);
    return run;
  }

  void attempt(const Attempt& attempt) {
    if (attempt.prediction && reached_.contains(*attempt.prediction)) return;
    options_.schedule = attempt.schedule;
    options_.limits.work = std::min(work_limit_, left_);
    const std::unique_ptr<Run> run = execute(false);
    const RaceLog& log = *run->trace().races;
    uses_randomness_ |= run->trace().uses_randomness;
    const bool is_cut_short =
        run->outcome() == Outcome::Limit && options_.limits.work < work_limit_ && log.work >= options_.limits.work;
    is_complete_ &= !is_cut_short && !log.has_hidden_race;
    // What the real runtime would have printed from there on is not known.
    if ((is_cut_short || run->outcome() == Outcome::Unsupported) && !orders_.empty()) {
      is_complete_ = false;
      return;
    }

    std::vector<ChoiceId> taken;
    for (ChoiceId id = 1; id < log.choices.size(); ++id) {
      if (log.choices[id].value != log.choices[id].window.usual) taken.push_back(id);
    }
    const Fingerprint print(*run);
    if (std::ranges::none_of(orders_, [&](const Fingerprint& known) { return known.matches(print); })) {
      add_order(*run);
      orders_.push_back(print);
    }
    const uint64_t signature = signature_of(log);
    if (attempt.fallback && signature == attempt.old_signature) enqueue({*attempt.fallback});
    if (const std::optional<uint64_t> reached = predict_signature(log, {})) reached_.insert(*reached);
    if (signatures_.insert(signature).second) expand(log, taken, signature);
  }

  void expand(const RaceLog& log, std::span<const ChoiceId> taken, uint64_t signature) {
    const Reversals reversals = find_reversals(log, kMostAnalysis);
    left_ -= reversals.work;
    is_complete_ &= reversals.is_complete;
    for (const auto& [by_delaying, by_hurrying] : reversals.found) {
      const Retiming& retiming = by_delaying.empty() ? by_hurrying : by_delaying;
      Attempt next{schedule_of(log, taken, retiming), {}, signature, predict_signature(log, retiming)};
      if (!by_delaying.empty() && !by_hurrying.empty()) next.fallback = schedule_of(log, taken, by_hurrying);
      enqueue(std::move(next));
    }
  }

  void enqueue(Attempt attempt) {
    if (!attempt.schedule.empty() && schedules_.insert(hash_of(attempt.schedule)).second) {
      queue_.push_back(std::move(attempt));
    } else if (attempt.fallback) {
      enqueue({std::move(*attempt.fallback)});
    }
  }

  // Steps come from running it once more, with a trace.
  void add_order(const Run& untraced) {
    const bool is_default = orders_.empty();
    const bool can_trace = traces_ && (is_default || default_run_ != nullptr) &&
                           last_work_ + (untraced.trace().races->work * kTracingFactor) < left_ + (kBudget / 8);
    std::unique_ptr<Run> traced = can_trace ? execute(true) : nullptr;
    write_result(json_.begin_object(), traced != nullptr ? *traced : untraced);
    write_schedule(json_, options_.schedule);
    if (traced != nullptr && !is_default) {
      if (const std::optional<Parting> parting = find_parting(default_run_->state(), traced->state())) {
        json_.key("parting").begin_object().key("step").number(parting->step);
        json_.key("defaultStep").number(parting->default_step).key("reason").string(parting->reason).end_object();
      }
    }
    json_.end_object();
    if (is_default) default_run_ = std::move(traced);
  }

  const std::u16string& source_;
  RunOptions options_;
  double work_limit_;
  bool traces_;
  double fixed_work_ = 0;
  double left_ = kBudget;
  double last_work_ = 0;

  std::vector<Attempt> queue_;
  std::unordered_set<uint64_t> schedules_;
  std::unordered_set<uint64_t> signatures_;
  std::unordered_set<uint64_t> reached_;  // The runs so far, as a prediction would name them.
  std::vector<Fingerprint> orders_;
  std::unique_ptr<Run> default_run_;
  JsonWriter json_;
  bool is_complete_ = true;
  bool uses_randomness_ = false;
};

}  // namespace

std::string find_orders(const std::u16string& source, RunOptions options) {
  return Search(source, std::move(options)).run();
}

}  // namespace loopscope
