// Notes a search of the page that found nothing, with markup that it would have found.
#pragma once

#include "hosts/browser/dom/interfaces.h"

namespace loopscope {

// A selector must be a valid one.
Result<void> note_missing_element(Vm& vm, NodeSearch search, const std::string& criterion);

}  // namespace loopscope
