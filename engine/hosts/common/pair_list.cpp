#include "hosts/common/pair_list.h"

namespace loopscope {
namespace {

using Pair = PairList::Pair;

constexpr Member kIteratorMembers[] = {method("next", native_iterator_next, 0).with(NativeIterator::Brand::Host),
                                       to_string_tag("Iterator")};
constinit const Builtin kPairIterator{.name = "Iterator", .parent = &kIterator, .prototype = kIteratorMembers};

class PairIterator final : public NativeIterator {
 public:
  PairIterator(Vm& vm, PairList* list, IterationKind kind)
      : NativeIterator(vm.shape_of(kPairIterator), Brand::Host), list_(list), kind_(kind) {}

  Result<Value> step(Vm& vm) override {
    if (index_ >= list_->pairs.size()) return Value::empty();
    const Pair& pair = list_->pairs[index_++];
    if (kind_ == IterationKind::Entries) return Array::make(vm, {vm.string(pair.name), vm.string(pair.value)});
    return vm.string(kind_ == IterationKind::Keys ? pair.name : pair.value);
  }

  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(list_);
  }

 private:
  PairList* list_;
  IterationKind kind_;
  size_t index_ = 0;
};

// The list that a method is called on, and the pair that its arguments name.
struct Request {
  PairList* list;
  Pair pair;
  bool has_value;

  bool matches(const Pair& other) const { return other.name == pair.name && (!has_value || other.value == pair.value); }
};

Result<Request> read_request(Vm& vm, Arguments args, bool searches = true) {
  PairList* list = TRY(receiver<PairList>(vm, args));
  if (searches) TRY(vm.spend(list->pairs.size() * 4));
  return Request{list, TRY(list->read_pair(vm, args[0], args[1])), !args[1].is_undefined()};
}

}  // namespace

Result<Pair> PairList::read_pair(Vm& vm, Value name, Value value) {
  return Pair{TRY(to_utf8(vm, name)), TRY(to_utf8(vm, value))};
}

Result<void> PairList::append(Vm& vm, Pair pair) {
  const size_t size = sizeof(Pair) + pair.name.size() + pair.value.size();
  vm.heap.note_external(size);
  pairs.push_back(std::move(pair));
  return vm.spend(size * 2);
}

Result<void> PairList::fill(Vm& vm, Object* source) {
  if (TRY(get_method(vm, source, vm.symbols.iterator)).is_undefined()) {
    for (const PropertyKey key : TRY(enumerable_own_keys(vm, source))->items()) {
      TRY(append(vm, TRY(read_pair(vm, key.to_value(vm), TRY(loopscope::get(vm, source, key))))));
    }
    return {};
  }
  return for_each(vm, source, [&](Value item) -> Result<void> {
    const ValueList* parts = item.is_object() ? TRY(iterable_to_list(vm, item)) : nullptr;
    if (parts == nullptr || parts->size() != 2) {
      return throw_web_type_error(vm, "Sequence initializer must only contain pair elements", "ERR_INVALID_TUPLE",
                                  "Each query pair must be an iterable [name, value] tuple");
    }
    return append(vm, TRY(read_pair(vm, parts->at(0), parts->at(1))));
  });
}

const std::string* PairList::find(std::string_view name) const {
  const auto found = std::ranges::find(pairs, name, &Pair::name);
  return found != pairs.end() ? &found->value : nullptr;
}

Result<Value> pair_list_append(Vm& vm, Arguments args) {
  const Request request = TRY(read_request(vm, args, false));
  TRY(request.list->require_mutable(vm));
  TRY(request.list->append(vm, request.pair));
  request.list->changed(true);
  return Value::undefined();
}

Result<Value> pair_list_delete(Vm& vm, Arguments args) {
  const Request request = TRY(read_request(vm, args));
  TRY(request.list->require_mutable(vm));
  std::erase_if(request.list->pairs, [&](const Pair& pair) { return request.matches(pair); });
  request.list->changed(false);
  return Value::undefined();
}

Result<Value> pair_list_get(Vm& vm, Arguments args) {
  const Request request = TRY(read_request(vm, args));
  const std::string* value = request.list->find(request.pair.name);
  return value != nullptr ? vm.string(*value) : Value::null();
}

Result<Value> pair_list_has(Vm& vm, Arguments args) {
  const Request request = TRY(read_request(vm, args));
  return Value::boolean(
      std::ranges::any_of(request.list->pairs, [&](const Pair& pair) { return request.matches(pair); }));
}

Result<Value> pair_list_set(Vm& vm, Arguments args) {
  const Request request = TRY(read_request(vm, args));
  TRY(request.list->require_mutable(vm));
  std::vector<Pair>& pairs = request.list->pairs;
  const auto has_name = [&](const Pair& pair) { return pair.name == request.pair.name; };
  if (const auto first = std::ranges::find_if(pairs, has_name); first != pairs.end()) {
    first->value = request.pair.value;
    pairs.erase(std::remove_if(first + 1, pairs.end(), has_name), pairs.end());
  } else {
    TRY(request.list->append(vm, request.pair));
  }
  request.list->changed(false);
  return Value::undefined();
}

Result<Value> pair_list_for_each(Vm& vm, Arguments args) {
  PairList* list = TRY(receiver<PairList>(vm, args));
  TRY(require_callback(vm, args));
  for (size_t index = 0; index < list->pairs.size(); ++index) {
    const RootScope scope(vm.heap);
    TRY(call(vm, args[0], args[1], {vm.string(list->pairs[index].value), vm.string(list->pairs[index].name), list}));
  }
  return Value::undefined();
}

Result<Value> pair_list_iterate(Vm& vm, Arguments args) {
  return vm.make<PairIterator>(vm, TRY(receiver<PairList>(vm, args)), static_cast<IterationKind>(args.variant()));
}

}  // namespace loopscope
