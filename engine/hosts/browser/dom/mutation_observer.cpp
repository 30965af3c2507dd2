#include "hosts/browser/dom/mutation_observer.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/surface.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

class MutationObserver final : public Extends<MutationObserver, HostObject> {
 public:
  MutationObserver(Vm& vm, Shape* shape, Value callback)
      : Extends(shape), callback(callback), records(Array::make(vm)), rank(++Page::top(vm).observer_count) {}

  Array* take_records(Vm& vm) { return vm.heap.keep(std::exchange(records, Array::make(vm))); }
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(callback);
    marker.mark(records);
  }

  const Value callback;
  Array* records;
  const uint32_t rank;
  // A registration counts only while these are what they were when it was made.
  uint32_t disconnection_count = 0;
  uint32_t delivery_count = 0;
  bool is_pending = false;
};

enum class ChangeType : uint8_t { Attributes, CharacterData, ChildList };
constexpr const char* kChangeNames[] = {"attributes", "characterData", "childList"};

struct Interest {
  std::array<bool, 3> types{};
  std::array<bool, 3> old_values{};
  bool has_subtree = false;
  ValueList* attribute_filter = nullptr;
};

class Registration final : public Cell {
 public:
  Registration(MutationObserver* observer, Interest interest, bool is_transient)
      : observer(observer),
        interest(interest),
        is_transient(is_transient),
        disconnection_count_(observer->disconnection_count),
        delivery_count_(observer->delivery_count) {}

  bool is_active() const {
    return disconnection_count_ == observer->disconnection_count &&
           (!is_transient || delivery_count_ == observer->delivery_count);
  }
  bool wants(ChangeType type, std::string_view attribute) const {
    if (!is_active() || !interest.types[static_cast<size_t>(type)]) return false;
    if (type != ChangeType::Attributes || interest.attribute_filter == nullptr) return true;
    return std::ranges::any_of(interest.attribute_filter->items(),
                               [&](Value name) { return name.as_string()->to_utf8() == attribute; });
  }
  void trace(Marker& marker) override {
    marker.mark(observer);
    marker.mark(interest.attribute_filter);
  }

  MutationObserver* const observer;
  const Interest interest;
  const bool is_transient;

 private:
  uint32_t disconnection_count_;
  uint32_t delivery_count_;
};

// It replaces the observer's earlier one, and drops those that have lapsed.
void register_observer(Vm& vm, Node* node, Registration* added) {
  auto* kept = vm.make<ValueList>();
  for (uint32_t index = 0; node->registrations != nullptr && index < node->registrations->size(); ++index) {
    const auto* other = node->registrations->at(index).as<Registration>();
    const bool is_replaced = other->observer == added->observer && other->is_transient == added->is_transient;
    if (other->is_active() && !is_replaced) kept->push(vm.heap, node->registrations->at(index));
  }
  kept->push(vm.heap, Value::internal(added));
  node->registrations = kept;
}

// Those of the node itself, and those of its ancestors that cover a subtree.
void for_each_registration(Vm& vm, Node* target, FunctionRef<void(const Registration&)> visit) {
  if (Page::top(vm).observer_count == 0) return;
  for (const Node* node = target; node != nullptr; node = node->parent) {
    vm.meter.spend(kWorkPerNode);
    if (node->registrations == nullptr) continue;
    for (const Value item : node->registrations->items()) {
      if (node == target || item.as<Registration>()->interest.has_subtree) visit(*item.as<Registration>());
    }
  }
}

// One microtask serves all observers, oldest first.
Result<void> notify_observers(Vm& vm, Task& /*task*/) {
  const ValueList* observers = vm.heap.keep(std::exchange(Page::top(vm).pending_observers, nullptr));
  merge_sort(observers->items(), [](Value left, Value right) {
    return left.as<MutationObserver>()->rank < right.as<MutationObserver>()->rank;
  });
  for (const Value item : observers->items()) {
    auto* observer = item.as<MutationObserver>();
    observer->is_pending = false;
    ++observer->delivery_count;
    const Value arguments[] = {observer->take_records(vm), observer};
    if (arguments[0].as<Array>()->length() > 0)
      TRY(WebAgent::of(vm).call_listener(observer->callback, observer, arguments));
  }
  return {};
}

void schedule_notification(Vm& vm, MutationObserver* observer) {
  ValueList*& pending = Page::top(vm).pending_observers;
  if (pending == nullptr) {
    pending = vm.make<ValueList>();
    Task* task = Task::make(vm, "MutationObserver", "", notify_observers);
    task->callback = observer->callback;
    vm.microtasks.push(task);
  }
  if (!std::exchange(observer->is_pending, true)) pending->push(vm.heap, observer);
}

void record_change(Vm& vm, ChangeType type, Node* target, std::string_view attribute, String* old_value,
                   const ChildListChange& change = {}) {
  std::vector<std::pair<MutationObserver*, bool>> interested;
  for_each_registration(vm, target, [&](const Registration& registration) {
    if (!registration.wants(type, attribute)) return;
    auto found = std::ranges::find(interested, registration.observer, [](const auto& entry) { return entry.first; });
    if (found == interested.end()) found = interested.emplace(found, registration.observer, false);
    found->second = found->second || registration.interest.old_values[static_cast<size_t>(type)];
  });
  for (const auto& [observer, wants_old_value] : interested) {
    vm.meter.spend(400);
    const RealmScope scope(vm, realm_of_object(vm, observer));
    observer->records->push(
        vm.heap, Record::make(vm, vm.shape_of(kMutationRecord),
                              {{"type", vm.string(kChangeNames[static_cast<size_t>(type)])},
                               {"target", target},
                               {"addedNodes", make_node_list(vm, change.added)},
                               {"removedNodes", make_node_list(vm, change.removed)},
                               {"previousSibling", Value::object_or_null(change.previous_sibling)},
                               {"nextSibling", Value::object_or_null(change.next_sibling)},
                               {"attributeName", attribute.empty() ? Value::null() : vm.string(attribute)},
                               {"attributeNamespace", Value::null()},
                               {"oldValue", wants_old_value && old_value != nullptr ? old_value : Value::null()}}));
    schedule_notification(vm, observer);
  }
}

Result<Value> construct_observer(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kMutationObserver));
  TRY(require_callback(vm, args));
  return vm.make<MutationObserver>(vm, shape, args[0]);
}

Result<Interest> read_interest(Vm& vm, Value options) {
  constexpr const char* kOldValueNames[] = {"attributeOldValue", "characterDataOldValue"};
  Interest interest{.has_subtree = TRY(read_flag(vm, options, "subtree"))};
  if (const Value filter = TRY(get_option(vm, options, "attributeFilter")); !filter.is_undefined()) {
    interest.attribute_filter = TRY(iterable_to_list(vm, filter));
    for (Value& name : interest.attribute_filter->items()) name = TRY(to_string(vm, name));
  }
  for (size_t type = 0; type < std::size(kChangeNames); ++type) {
    const Value wanted = TRY(get_option(vm, options, kChangeNames[type]));
    const Value old_value = type < 2 ? TRY(get_option(vm, options, kOldValueNames[type])) : Value::undefined();
    const bool is_filtered = type == 0 && interest.attribute_filter != nullptr;
    interest.old_values[type] = to_boolean(old_value);
    interest.types[type] = wanted.is_undefined() ? is_filtered || !old_value.is_undefined() : to_boolean(wanted);
    if (interest.types[type] || !(interest.old_values[type] || is_filtered)) continue;
    return throw_web_error(vm, "TypeError",
                           format_text("The options object may only set '{}'{} when '{}' is true or not present.",
                                       interest.old_values[type] ? kOldValueNames[type] : "attributeFilter",
                                       interest.old_values[type] ? " to true" : "", kChangeNames[type]));
  }
  if (interest.types != std::array<bool, 3>{}) return interest;
  return throw_web_error(
      vm, "TypeError",
      "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.");
}

Result<Value> observe(Vm& vm, Arguments args) {
  MutationObserver* observer = TRY(receiver<MutationObserver>(vm, args));
  Node* target = TRY(argument_as<Node>(vm, args, 0, "Node"));
  register_observer(vm, target, vm.make<Registration>(observer, TRY(read_interest(vm, args[1])), false));
  TRY(vm.spend(target->registrations->size() * kWorkPerNode));
  return Value::undefined();
}

Result<Value> take_records(Vm& vm, Arguments args) {
  return TRY(receiver<MutationObserver>(vm, args))->take_records(vm);
}

Result<Value> disconnect(Vm& vm, Arguments args) {
  MutationObserver* observer = TRY(receiver<MutationObserver>(vm, args));
  observer->take_records(vm);
  ++observer->disconnection_count;
  return Value::undefined();
}

constexpr Member kObserverMembers[] = {method("observe", observe, 1), method("disconnect", disconnect, 0),
                                       method("takeRecords", take_records, 0)};
constexpr Member kRecordMembers[] = {
    record_field("type"),
    record_field("target"),
    record_field("addedNodes"),
    record_field("removedNodes"),
    record_field("previousSibling"),
    record_field("nextSibling"),
    record_field("attributeName"),
    record_field("attributeNamespace"),
    record_field("oldValue"),
};

}  // namespace

constinit const Builtin kMutationObserver =
    web_interface<surface::kMutationObserver, kObserverMembers>(nullptr, construct_observer);
constinit const Builtin kMutationRecord = web_interface<surface::kMutationRecord, kRecordMembers>();

void record_child_list_change(Vm& vm, Node* parent, const ChildListChange& change) {
  record_change(vm, ChangeType::ChildList, parent, {}, nullptr, change);
}

void record_attribute_change(Vm& vm, Element* element, std::string_view name, String* old_value) {
  record_change(vm, ChangeType::Attributes, element, name, old_value);
}

void record_data_change(Vm& vm, Node* node) { record_change(vm, ChangeType::CharacterData, node, {}, node->data); }

void keep_observing_removed(Vm& vm, Node* node) {
  for_each_registration(vm, node->parent, [&](const Registration& registration) {
    if (!registration.is_active() || !registration.interest.has_subtree) return;
    register_observer(vm, node, vm.make<Registration>(registration.observer, registration.interest, true));
    schedule_notification(vm, registration.observer);
  });
}

}  // namespace loopscope
