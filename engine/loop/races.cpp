#include "loop/races.h"

#include <algorithm>

namespace loopscope {
namespace {

constexpr size_t kMostRows = 100'000;
constexpr uint32_t kNotLogged = UINT32_MAX;

// In the order of `Race`.
constexpr RaceInfo kRaces[] = {
    {"reply", "A reply takes as long as the network and the server do."},
    {"body", "The body of a reply comes from another process, in its own time."},
    {"broadcast", "A broadcast goes through another process, which may be quick or slow."},
    {"traversal", "Moving through the history goes through another process, which may be quick or slow."},
    {"wake-up", "A timer can run a millisecond or two late, and so can whatever it starts."},
    {"frame", "A frame comes when the display is ready for one, which may be at once or many milliseconds later."},
    {"idle", "The browser decides when an idle period begins."},
    {"parser", "The rest of the page may reach the parser before the script has ended, or after."},
    {"task-end", "A task takes a varying time, in which a short timer may fall due."},
    {"worker-start", "A new thread takes a varying time to start."},
    {"worker-message", "Threads run side by side, so a message between them takes a varying time."},
    {"millisecond", "Node's timers count whole milliseconds, and the count can move on just before a timer is set."},
    {"first-print", "Node's first output takes a varying time, often several milliseconds."},
    {"timers-pass", "Whether a timer is due depends on how far the clock has moved when the loop looks at it."},
    {"thread-pool", "The thread pool is sometimes quicker than a short timer, and sometimes not."},
    {"file-start", "The thread pool runs file operations side by side, so either can reach the file first."},
    {"file-end", "The thread pool works beside the loop, and finishes in its own time."},
};

}  // namespace

const RaceInfo& info_of(Race race) { return kRaces[static_cast<size_t>(race)]; }

uint64_t key_of(const ScheduleEntry& entry) {
  const std::hash<std::string> hash;
  const uint64_t place = mix(mix(hash(entry.file), entry.line), entry.column);
  return mix(mix(place, hash(entry.choice)), entry.agent) + entry.occurrence;
}

ScheduleEntry schedule_entry(const Choice& choice, Time value) {
  const Source* source = choice.place.source;
  const LineColumn at = source != nullptr ? source->locate(choice.place.range.start) : LineColumn{};
  return {info_of(choice.race).name,
          source == nullptr || source->name() == "main.js" ? "" : source->name(),
          at.line,
          at.column,
          choice.occurrence,
          choice.agent,
          value};
}

Races::Races(Vm& vm, const RunOptions& options, uint32_t agent)
    : vm_(vm), agent_(agent), is_searching_(options.logs_races) {
  if (options.schedule.empty() && !is_searching_) return;
  if (vm.trace.races == nullptr) {
    vm.trace.races = std::make_shared<RaceLog>();
    for (const ScheduleEntry& entry : options.schedule) vm.trace.races->schedule[key_of(entry)] = entry.delay;
  }
  log_ = vm.trace.races.get();
}

bool Races::has_room() {
  if (!is_searching_) return false;
  log_->is_cut_short |= log_->choices.size() + log_->contenders.size() >= kMostRows;
  return !log_->is_cut_short;
}

Place Races::place_for(const Job* job) const {
  if (const Place place = vm_.current_place()) return place;
  const auto found = posted_.find(job);
  return found != posted_.end() ? found->second.place : task_place_;
}

Timing Races::consult(Race race, TimeWindow window, Lane lane, const Job* job) {
  Choice choice{race, place_for(job), agent_, 0, window, window.usual, vm_.now(), cause_.choice, task_count_};
  const uint64_t site = key_of(schedule_entry(choice, 0));
  choice.occurrence = static_cast<uint32_t>(++log_->occurrences[site]);
  // Of the many timers that a task may set, all but one see the clock where the one before did.
  const bool is_millisecond = race == Race::Millisecond;
  const auto scheduled = log_->schedule.find(site + choice.occurrence);
  if (scheduled != log_->schedule.end() && !(is_millisecond && has_lost_millisecond_)) {
    choice.value = std::clamp(scheduled->second, window.earliest, window.latest);
    has_lost_millisecond_ |= is_millisecond;
  }
  if (!has_room()) return {choice.value};
  log_->choices.push_back(choice);
  return {choice.value, {static_cast<ChoiceId>(log_->choices.size() - 1), lane, next_identity()}};
}

void Races::pause(Race race, TimeWindow window) {
  const Timing timing = choose(race, window);
  vm_.meter.advance(timing.delay);
  cause_.choice = timing.cause.choice;
}

Time Races::keep_in_lane(Lane lane, Time time) {
  Time& end = lane_ends_[static_cast<size_t>(lane)];
  return end = std::max(end, time);
}

void Races::offer(const RaceCause& cause, Time value) {
  if (cause.choice == 0 || !has_room()) return;
  Choice& choice = log_->choices[cause.choice];
  choice.has_offers = true;
  value = std::clamp(value, choice.window.earliest, choice.window.latest);
  if (value != choice.value) log_->offers.push_back({cause.choice, value});
}

void Races::note_post(const Job* job, Time ready, Lane lane, bool jumps_queue) {
  const Place place = place_for(nullptr);
  posted_[job] = {has_room() ? static_cast<uint32_t>(log_->contenders.size()) : kNotLogged, cause_.choice, place};
  if (!has_room()) return;
  // What another agent sends was on its way for a time that this one knows nothing of.
  const bool is_from_elsewhere = cause_.lane >= Lane::Sender;
  const auto cause_lane = static_cast<uint32_t>(cause_.lane);
  if (cause_lane != 0) lane = static_cast<Lane>(mix(cause_lane, static_cast<uint32_t>(lane)) | 1);
  log_->contenders.push_back({mix(next_identity(), cause_lane), agent_, cause_.choice, lane, jumps_queue,
                              is_from_elsewhere ? 0 : vm_.now(), ready});
}

void Races::set_ready(const Job* job, Time ready) {
  const auto found = posted_.find(job);
  if (found != posted_.end() && found->second.contender != kNotLogged)
    log_->contenders[found->second.contender].ready = ready;
}

void Races::set_start_cause(const Job* job, const RaceCause& cause) {
  if (const auto found = posted_.find(job); found != posted_.end()) found->second.start_cause = cause.choice;
}

void Races::note_start(const Job* job) {
  ++task_count_;
  has_lost_millisecond_ = false;
  const auto found = posted_.extract(job);
  if (!found) return;
  task_place_ = found.mapped().place;
  if (found.mapped().contender == kNotLogged) return;
  Contender& contender = log_->contenders[found.mapped().contender];
  contender.started = vm_.now();
  log_->start_order.push_back(found.mapped().contender);
  cause_ = {found.mapped().start_cause, {}, contender.identity};
  child_count_ = 0;
}

// Only the lines of different agents can change places unless their tasks do.
void Races::print() {
  if (!is_searching_ || vm_.trace.agents.size() < 2 || !has_room()) return;
  log_->start_order.push_back(static_cast<uint32_t>(log_->contenders.size()));
  log_->contenders.push_back(
      {next_identity(), Contender::kConsole, cause_.choice, Lane::Printer + agent_, false, 0, vm_.now(), vm_.now()});
}

}  // namespace loopscope
