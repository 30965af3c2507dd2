// What a page keeps besides its globals: its document, its history and its cookies.
#pragma once

#include "hosts/browser/dom/id_index.h"
#include "hosts/browser/dom/node.h"
#include "hosts/browser/history.h"
#include "hosts/common/pair_list.h"

namespace loopscope {

class FramePage;
class Window;

class Page : public RootSet {
 public:
  // For the current realm.
  explicit Page(Vm& vm) : RootSet(vm.heap), realm(vm.realm), vm(vm) {}
  static Page& of(Vm& vm) { return of(vm, *vm.realm); }
  static Page& of(Vm& vm, const Realm& realm);
  static Page& top(Vm& vm) { return of(vm, *vm.realms.front()); }

  // Itself, if it is in an iframe.
  virtual FramePage* frame() { return nullptr; }
  Window* window() const;
  // What its relative URLs are resolved against.
  virtual std::string base_url() const { return history.url().href(); }

  // A page without markup gets its empty document on first use.
  Document* document();
  bool has_document() const { return document_ != nullptr; }
  // A new one for the parser to fill, with at most a doctype.
  Document* begin_document(bool has_doctype = true);

  // Records the picture, and takes as long whether or not the run is traced.
  Result<void> paint();

  void trace(Marker& marker) override;

  Realm* const realm;
  SessionHistory history;
  std::vector<FramePage*> frames;  // Of its iframes, oldest first.

  // All pages use the top one's.
  std::array<Cell*, 2> storage_areas{};
  std::vector<PairList::Pair> cookies;
  IdIndex ids;
  // What tells a live list of elements that it is stale.
  uint64_t moved_element_count = 0;
  uint64_t renamed_element_count = 0;  // Changes to the attributes by which such lists choose.
  uint32_t observer_count = 0;
  ValueList* pending_observers = nullptr;  // Null unless their microtask is queued.

 protected:
  Vm& vm;

 private:
  friend class Document;

  Document* document_ = nullptr;
};

// The document that a node is in, or was last in, or was made for.
Document* document_of(Vm& vm, Node* node);

}  // namespace loopscope
