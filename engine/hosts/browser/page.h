// What a page keeps besides its globals: its document, its history and its cookies.
#pragma once

#include "hosts/browser/dom/node.h"
#include "hosts/browser/history.h"
#include "hosts/common/pair_list.h"

namespace loopscope {

class Page final : public RootSet {
 public:
  explicit Page(Vm& vm) : RootSet(vm.heap), vm(vm) {}
  static Page& of(Vm& vm);

  // A page without markup gets its empty document on first use.
  Document* document();
  bool has_document() const { return document_ != nullptr; }
  // With only a doctype, for the parser to fill.
  Document* begin_document();

  // Records the picture, and takes as long whether or not the run is traced.
  Result<void> paint();

  void trace(Marker& marker) override;

  SessionHistory history;
  std::vector<PairList::Pair> cookies;
  uint64_t version = 0;  // Changes whenever any node does.
  uint32_t observer_count = 0;
  ValueList* pending_observers = nullptr;  // Null unless their microtask is queued.

 private:
  Vm& vm;
  Document* document_ = nullptr;
};

}  // namespace loopscope
