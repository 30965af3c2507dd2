#include "hosts/browser/page.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/html_writer.h"
#include "hosts/browser/dom/tree.h"

namespace loopscope {

Page& Page::of(Vm& vm, const Realm& realm) {
  BrowserAgent& agent = BrowserAgent::of(vm);
  return realm.index == 0 ? agent.page : *agent.frame_pages[realm.index - 1];
}

Window* Page::window() const { return static_cast<Window*>(realm->global); }

Document* Page::begin_document(bool has_doctype) {
  const RealmScope scope(vm, realm);
  const bool replaces = std::exchange(document_, vm.make<Document>(vm, *this)) != nullptr;
  if (replaces) window()->define(vm, vm.key("document"), document_, kEnumerable);
  if (has_doctype) append_initial_node(document_, vm.make<Node>(vm.shape_of(kDocumentType), NodeType::DocumentType));
  return document_;
}

Document* Page::document() {
  if (document_ != nullptr) return document_;
  const RealmScope scope(vm, realm);
  Element* root = Element::make(vm, "html");
  append_initial_node(begin_document(frame() == nullptr), root);
  for (const char* tag : {"head", "body"}) append_initial_node(root, Element::make(vm, tag));
  return document_;
}

Page* Document::active_page() const {
  return page.document_ == this && (page.frame() == nullptr || !page.frame()->is_closed) ? &page : nullptr;
}

Document* document_of(Vm& vm, Node* node) {
  if (!vm.has_several_realms) return Page::top(vm).document();
  for (; node->parent != nullptr; node = node->parent) vm.meter.spend(1);
  if (auto* document = node->try_as<Document>()) return document;
  return node->last_document != nullptr ? node->last_document : Page::of(vm, *realm_of_object(vm, node)).document();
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
  ids.trace(marker);
  marker.mark(pending_observers);
  for (const Cell* area : storage_areas) marker.mark(area);
  marker.mark(document_);
}

}  // namespace loopscope
