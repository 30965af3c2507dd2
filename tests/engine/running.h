// Runs snippets for the tests.
#pragma once

#include <string>
#include <vector>

#include "run.h"
#include "support/utf.h"

namespace loopscope {

inline RunOptions options_for(HostKind host, bool stress = true) {
  RunOptions options;
  options.host = host;
  options.stress_collector = stress;
  return options;
}

// What it printed, a line each.
inline std::string printed_by(const Run& run) {
  std::string text;
  for (const OutputEntry& entry : run.trace().output) text += entry.text + "\n";
  return text;
}

// "(main.js):3 > f:1", with the frames of natives in brackets.
inline std::string stack_at(const Run& run, StepIndex step) {
  std::string text;
  for (const FrameState& frame : run.state().stack(step, SIZE_MAX)) {
    const std::string& name = run.trace().texts[frame.name];
    text += text.empty() ? "" : " > ";
    text += frame.is_native ? "[" + name + "]" : format_text("{}:{}", name, run.trace().sites[frame.site].line());
  }
  return text;
}

}  // namespace loopscope
