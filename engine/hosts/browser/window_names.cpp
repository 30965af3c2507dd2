// Chromium's window has some 1,200 names, and adding them all takes as long as running a small snippet. So those that
// are rarely used, or that Loopscope only refuses or stores, are added when a program first asks for one.
#include "hosts/browser/audio_worklet.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/iframes.h"
#include "hosts/browser/surface.h"
#include "hosts/browser/window.h"
#include "hosts/hosts.h"
#include "runtime/name_set.h"

namespace loopscope {

bool browser_has_global(std::string_view name) {
  static const NameSet names(surface::kGlobals);
  return names.contains(name);
}

Window::Window(Vm& vm, Shape* shape) : Extends(shape) { become_exotic(vm, Exotic::Everything); }

void Window::add_remaining_names(Vm& vm) {
  if (std::exchange(has_all_names_, true)) return;
  for (const Members interfaces : {kPlainElementInterfaces, kAudioInterfaces}) install(vm, this, interfaces);
  install(vm, this, surface::kGlobals, nullptr, true);
}

void Window::prepare_for(Vm& vm, PropertyKey key) {
  if (has_all_names_ || !key.is_string() || shape()->find(key) != Shape::kNotFound) return;
  constexpr uint64_t kSearchWork = 50;
  vm.meter.spend(kSearchWork);
  if (browser_has_global(key.as_string()->to_utf8())) add_remaining_names(vm);
}

Result<bool> Window::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  if (key.is_index() && vm.has_several_realms) {
    const std::vector<FramePage*>& frames = Page::of(vm, *shape()->realm).frames;
    if (key.as_index() < frames.size()) {
      descriptor = PropertyDescriptor::data(frames[key.as_index()]->window(), kEnumerable | kConfigurable);
      return true;
    }
  }
  prepare_for(vm, key);
  return Object::get_own_property(vm, key, descriptor);
}

Result<bool> Window::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  prepare_for(vm, key);
  return Object::define_own_property(vm, key, descriptor);
}

// Or else a name that is deleted first would come back with the rest.
Result<bool> Window::delete_property(Vm& vm, PropertyKey key) {
  add_remaining_names(vm);
  return Object::delete_property(vm, key);
}

// A program's own globals come after the browser's, however early it made them.
Result<KeyList*> Window::own_keys(Vm& vm) {
  add_remaining_names(vm);
  const KeyList* keys = TRY(Object::own_keys(vm));
  TRY(vm.spend(uint64_t{100} * keys->size()));
  auto* ordered = vm.make<KeyList>();
  if (vm.has_several_realms) list_indices(vm, *ordered, Page::of(vm, *shape()->realm).frames.size());
  for (const bool wants_early : {true, false}) {
    for (const PropertyKey key : *keys) {
      const bool is_early = key.is_index() || (key.is_string() && browser_has_global(key.as_string()->to_utf8()));
      if (is_early == wants_early) ordered->push(vm.heap, key);
    }
  }
  return ordered;
}

}  // namespace loopscope
