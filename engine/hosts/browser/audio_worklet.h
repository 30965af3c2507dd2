// https://webaudio.github.io/web-audio-api/#AudioWorklet, for its loop alone: no sound is made. audio_context.cpp is
// the page's side, and audio_worklet.cpp that of the audio thread.
#pragma once

#include "hosts/browser/worker.h"

namespace loopscope {

extern const Members kAudioInterfaces;

void install_worklet_scope(Vm& vm, AgentId parent, double sample_rate);

// To the audio thread. A number tells the page's side which promise or node is meant.
extern const ParcelKind kAddWorkletModule;     // [file name, text]
extern const ParcelKind kMakeAudioProcessor;   // [name, options], with its port
extern const ParcelKind kSetAudioIsRendering;  // The number is 1 or 0.
// From it.
extern const ParcelKind kWorkletModuleAdded;  // The registered names, or the message of an error.
extern const ParcelKind kAudioProcessorFailed;

}  // namespace loopscope
