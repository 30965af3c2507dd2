// Finds, in the log of one run, the pairs of tasks that could have come the other way round, and times that make them.
#pragma once

#include <optional>
#include <vector>

#include "loop/race_log.h"

namespace loopscope {

// New values for some of the run's choices.
using Retiming = std::vector<Offer>;

// One way delays the task that came first, and the other hurries the one that came second. Either may be empty, or may
// turn out to change nothing, as when the thread was busy.
struct Reversal {
  Retiming by_delaying;
  Retiming by_hurrying;
};

struct Reversals {
  std::vector<Reversal> found;
  bool is_complete = true;
  double work = 0;
};

Reversals find_reversals(const RaceLog& log, double most_work);

// The same for two runs whose agents ran the same tasks in the same order.
uint64_t signature_of(const RaceLog& log);
// What it would be after the retiming, if each task still posted the same ones. Many retimings come to the same, and
// only one of them needs a run. There is no answer where it takes a run to tell.
std::optional<uint64_t> predict_signature(const RaceLog& log, const Retiming& retiming);

}  // namespace loopscope
