// From nodes to text: markup, the text as it is rendered, and the picture of a paint.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

enum class HtmlExtent : uint8_t {
  Inner,
  Outer,
  Preview,  // Outer, for the console. It refuses nothing.
};

// https://html.spec.whatwg.org/#serialising-html-fragments
Result<String*> write_html(Vm& vm, Node* root, HtmlExtent extent);

// https://html.spec.whatwg.org/#the-innertext-idl-attribute, by the browser's own style sheet and `style` attributes.
Result<String*> write_rendered_text(Vm& vm, Element* root);

// The body as JSON, followed by the head's style sheets as its last children.
std::string write_picture(Document& document);

}  // namespace loopscope
