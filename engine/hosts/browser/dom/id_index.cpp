#include "hosts/browser/dom/id_index.h"

namespace loopscope {

void IdIndex::add(Vm& vm, Element* element) {
  const std::string id = element->attribute("id");
  if (id.empty()) return;
  OrderedTable& table = elements_ ? *elements_ : elements_.emplace(vm.heap);
  const Value key = vm.string(id);
  table.set(vm, key, table.has(vm, key) ? Value::null() : element);
}

void IdIndex::remove(Vm& vm, const Element* element) {
  if (!elements_ || !element->has_attribute("id")) return;
  const Value key = vm.string(element->attribute("id"));
  const OrderedTable::Entry* entry = elements_->find(vm, key);
  if (entry != nullptr && !entry->value.is_null()) elements_->remove(vm, key);
}

std::optional<Element*> IdIndex::find(Vm& vm, const Node* root, std::string_view id) const {
  if (!root->is_connected && !id.empty()) return {};
  const OrderedTable::Entry* entry = elements_ ? elements_->find(vm, vm.string(id)) : nullptr;
  if (entry == nullptr) return nullptr;
  if (entry->value.is_null()) return {};
  auto* element = entry->value.as<Element>();
  for (const Node* node = element->parent; node != nullptr; node = node->parent) {
    vm.meter.spend(1);
    if (node == root) return element;
  }
  return nullptr;
}

void IdIndex::trace(Marker& marker) const {
  if (elements_) elements_->trace(marker);
}

}  // namespace loopscope
