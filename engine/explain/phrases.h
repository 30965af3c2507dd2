// How sentences speak of code, jobs and promises.
#pragma once

#include <string>
#include <string_view>

#include "trace/trace.h"

namespace loopscope {

// Between backticks.
std::string as_code(std::string_view text);
std::string capitalized(std::string text);
// "1 microtask", "1,200 microtasks".
std::string counted(size_t count, std::string_view noun);

// "line 3", or outside the snippet itself "line 3 of worker.js".
std::string line_in_words(const Trace& trace, SiteId site);

// "`tick`", "the rest of `main`", "a job to pass the value on".
std::string job_in_words(const Trace& trace, const Card& card, const char* article = "the");
// Likewise, but a long function with no name is "the callback on line 3".
std::string job_in_brief(const Trace& trace, const Card& card);
// A sentence, for a card that stands for no function.
std::string purpose_of(const Trace& trace, const Card& card);

// If this frame runs the executor of a `new Promise` that a helper such as `sleep` returns: the helper's frame. Else
// null. A helper's own lines are the same for every call, so it is the calling line that tells its promises apart.
const FrameRecord* helper_around(const Trace& trace, FrameId executor);
// The call of such a helper, or of an async function, that made the promise.
const FrameRecord* call_behind(const Trace& trace, PromiseId id);

// Its variable's name as of the step, or "".
const std::string& name_of_promise(const Trace& trace, PromiseId id, StepIndex step);
// "`new Promise`", "`then`" and the like, without the backticks.
std::string origin_of_promise(const Trace& trace, PromiseId id);
// "the promise `p`", "the promise of `main()`", "the promise from line 2".
std::string promise_in_words(const Trace& trace, PromiseId id, StepIndex step);

}  // namespace loopscope
