// https://html.spec.whatwg.org/#activation: what a click does besides calling listeners.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

struct Activation {
  Element* element = nullptr;        // What acts on the click, if anything does.
  Element* checked_radio = nullptr;  // Before the click, so that a canceled one can be undone.
  bool was_checked = false;

  void keep_in(Heap& heap) const {
    heap.keep(element);
    heap.keep(checked_radio);
  }
};

// A checkbox changes before the listeners run.
Result<Activation> begin_activation(Vm& vm, Element* target, const Event& click);
Result<void> finish_activation(Vm& vm, const Activation& activation, const Event& click);

// For `click()`, labels and keys. It does nothing to a disabled control, or from within its own dispatch.
Result<void> simulate_click(Vm& vm, Element* element, bool is_trusted);

// After the user has changed a control with a click or a choice.
Result<void> fire_input_and_change(Vm& vm, Element* control);

}  // namespace loopscope
