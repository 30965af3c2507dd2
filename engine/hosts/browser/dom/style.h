// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface, for the `style` attribute. Any value can be set
// and is painted; reading one back refuses unless Chromium is known to give the same text.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Builtin kCssStyleDeclaration;

Result<Value> get_style(Vm& vm, Arguments args);
Result<Value> set_style(Vm& vm, Arguments args);

// What the element's `style` attribute gives the property, or "".
std::string inline_style(const Element& element, std::string_view name);

// As far as its tag, `hidden` and `style` say. Style sheets are not read.
bool is_hidden(const Element& element);
// It is in the page, and neither it nor an ancestor is hidden.
bool is_rendered(const Element* element);

}  // namespace loopscope
