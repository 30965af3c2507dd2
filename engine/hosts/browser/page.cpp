#include "hosts/browser/page.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/html_writer.h"
#include "hosts/browser/dom/tree.h"

namespace loopscope {

Page& Page::of(Vm& vm) { return BrowserAgent::of(vm).page; }

Document* Page::begin_document() {
  document_ = vm.make<Document>(vm);
  append_initial_node(document_, vm.make<Node>(vm.shape_of(kDocumentType), NodeType::DocumentType));
  return document_;
}

Document* Page::document() {
  if (document_ != nullptr) return document_;
  Element* root = Element::make(vm, "html");
  append_initial_node(begin_document(), root);
  for (const char* tag : {"head", "body"}) append_initial_node(root, Element::make(vm, tag));
  return document_;
}

Result<void> Page::paint() {
  constexpr uint64_t kWorkPerPaintedNode = 30;
  if (vm.is_recording) {
    vm.recorder.event("The browser works out the styles and paints the page.");
    if (!vm.trace.paints.is_full()) vm.trace.paints.add(vm.recorder.last_step(), write_picture(*document()));
  }
  return vm.spend(static_cast<uint64_t>(document()->node_count) * kWorkPerPaintedNode);
}

void Page::trace(Marker& marker) {
  history.trace(marker);
  marker.mark(pending_observers);
  marker.mark(document_);
}

}  // namespace loopscope
