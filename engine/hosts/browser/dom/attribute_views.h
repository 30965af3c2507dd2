// `classList` and `dataset`. They hold nothing of their own: each use reads or writes the element's attributes.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Builtin kDomStringMap;
extern const Builtin kDomTokenList;

// The base of such a view.
class AttributeView : public Extends<AttributeView, WithItems<HostObject>> {
 public:
  AttributeView(Vm& vm, const Builtin& interface, Element* element)
      : Extends(vm, vm.shape_of(interface)), element(element) {}
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(element);
  }

  Element* const element;
};

// For the getter of a view, which makes it on first use.
template <class T>
Result<Value> view_of_receiver(Vm& vm, Arguments args, Node::View which, const Builtin& interface) {
  Element* element = TRY(receiver<Element>(vm, args));
  if (element->view(which) == nullptr) element->view(which) = vm.make<T>(vm, interface, element);
  return element->view(which);
}

Result<Value> get_class_list(Vm& vm, Arguments args);
Result<Value> set_class_list(Vm& vm, Arguments args);
Result<Value> get_dataset(Vm& vm, Arguments args);

// "backgroundColor" and "background-color".
std::string to_dashed_name(std::string_view camel);
std::string to_camel_name(std::string_view dashed);

}  // namespace loopscope
