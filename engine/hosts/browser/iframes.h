// https://html.spec.whatwg.org/#the-iframe-element, for the page's own origin. Each document that an iframe shows has a
// realm, a Page and a loader of its own, and shares the loop.
#pragma once

#include "hosts/browser/page.h"
#include "hosts/browser/page_loader.h"
#include "hosts/common/module_loader.h"

namespace loopscope {

class FramePage final : public Page {
 public:
  // For the current realm.
  FramePage(Vm& vm, Element* element, Page& parent);
  // Null for the top page.
  static FramePage* of(Vm& vm);

  FramePage* frame() override { return this; }
  std::string base_url() const override {
    return history.url().scheme == "about" ? parent.base_url() : Page::base_url();
  }

  // Its window is about to fire `pageshow`.
  Result<void> fire_load_at_element();
  Result<void> stop_delaying_parent();
  void trace(Marker& marker) override;

  Element* const element;
  Page& parent;
  PageLoader loader;
  ModuleLoader modules;
  const Time start_time;
  FramePage* successor = nullptr;  // The page that its window went on to.
  Task* navigation = nullptr;      // While the next document is on its way.
  bool is_stand_in = false;    // It has the empty document that waits for the first real one, which keeps its window.
  bool delays_parent = false;  // The `load` event of the parent's window waits for this one's.
  bool is_firing_load = false;
  bool is_load_muted = false;  // Its document was opened during that event, which then does not come again.
  bool is_leaving = false;     // It is firing `beforeunload`.
  bool is_unloading = false;
  bool is_closed = false;
};

// Whether it is the realm of a page whose iframe has been removed, or has gone on to another.
bool is_closed(Vm& vm, const Realm& realm);

// As `call`, for a callback of a web API. What it throws is reported in its own window, and one from a closed page is
// skipped.
Result<Value> call_callback(Vm& vm, Value callback, Value this_value, std::span<const Value> arguments = {});

Result<void> iframe_connected(Vm& vm, Element* iframe);
Result<void> iframe_disconnected(Vm& vm, Element* iframe);
Result<void> iframe_attribute_changed(Vm& vm, Element* iframe, std::string_view name);
// Has the iframe show another document.
Result<void> navigate_iframe(Vm& vm, FramePage& page, const std::string& address);

}  // namespace loopscope
