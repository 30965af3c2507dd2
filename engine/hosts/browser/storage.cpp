#include "hosts/browser/storage.h"

#include "builtins/ordered_table.h"
#include "hosts/browser/page.h"
#include "hosts/browser/surface.h"
#include "hosts/browser/window.h"
#include "hosts/common/ascii.h"
#include "support/calendar.h"
#include "support/number_text.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// In characters.
constexpr size_t kQuota = size_t{5} << 20;

// What the Storage objects of all windows share.
struct Area final : Cell {
  explicit Area(Heap& heap) : table(heap) {}
  void trace(Marker& marker) override {
    table.trace(marker);
    marker.mark(names);
  }

  OrderedTable table;
  ValueList* names = nullptr;  // In order. Null until they are asked for, and again after one has been removed.
  size_t size = 0;
};

// A change is announced to every other window.
Result<void> refuse_if_heard(Vm& vm, const Object* storage) {
  if (!vm.has_several_realms) return {};
  vm.meter.spend(vm.realms.size());
  for (const std::unique_ptr<Realm>& realm : vm.realms) {
    if (realm.get() != realm_of_object(vm, storage) && Page::of(vm, *realm).window()->listens_for("storage"))
      return vm.refuse("The `storage` event");
  }
  return {};
}

class Storage final : public Extends<Storage, WithItems<HostObject>> {
 public:
  Storage(Vm& vm, Area& area) : Extends(vm, vm.shape_of(kStorage)), area_(area) {}

  Value find(Vm& vm, Value name, Value fallback) const {
    const OrderedTable::Entry* entry = area_.table.find(vm, name);
    return entry != nullptr ? entry->value : fallback;
  }

  Result<void> store(Vm& vm, String* name, String* value) {
    TRY(refuse_if_heard(vm, this));
    const size_t new_size = area_.size - size_of(vm, name) + name->length() + value->length();
    if (new_size > kQuota) {
      return throw_web_error(vm, "QuotaExceededError",
                             format_text("Setting the value of '{}' exceeded the quota.", name));
    }
    area_.size = new_size;
    if (area_.names != nullptr && !area_.table.has(vm, name)) area_.names->push(vm.heap, name);
    area_.table.set(vm, name, value);
    return vm.spend(100);
  }

  void remove(Vm& vm, String* name) {
    area_.size -= size_of(vm, name);
    if (area_.table.remove(vm, name)) area_.names = nullptr;
  }

  void clear(Vm& vm) {
    area_.size = 0;
    area_.table.clear(vm.heap);
    area_.names = nullptr;
  }

  uint32_t count() const { return area_.table.size(); }

  const ValueList& names(Vm& vm) {
    if (area_.names != nullptr) return *area_.names;
    area_.names = vm.make<ValueList>();
    auto cursor = area_.table.begin(vm);
    while (const OrderedTable::Entry* entry = cursor.next()) area_.names->push(vm.heap, entry->key);
    vm.meter.spend(count() * uint64_t{4});
    return *area_.names;
  }

  Result<Value> item(Vm& vm, PropertyKey key) override {
    return has_ordinary_property(prototype(), key) ? Value::empty() : find(vm, key.to_value(vm), Value::empty());
  }

  Result<bool> set_item(Vm& vm, PropertyKey key, Value value) override {
    if (has_ordinary_property(prototype(), key)) return false;
    String* text = TRY(to_string(vm, value));
    TRY(store(vm, key.to_value(vm).as_string(), text));
    return true;
  }

  Result<bool> delete_item(Vm& vm, PropertyKey key) override {
    remove(vm, key.to_value(vm).as_string());
    return false;
  }

  Result<void> list_items(Vm& vm, KeyList& keys) override {
    for (const Value name : names(vm)) keys.push(vm.heap, vm.key(name.as_string()));
    return vm.spend(keys.size() * uint64_t{20});
  }

 private:
  size_t size_of(Vm& vm, String* name) const {
    const Value value = find(vm, name, Value::null());
    return value.is_null() ? 0 : name->length() + value.as_string()->length();
  }

  Area& area_;
};

enum class Operation : uint8_t { Get, Set, Remove };

Result<Value> use_item(Vm& vm, Arguments args) {
  Storage* storage = TRY(receiver<Storage>(vm, args));
  String* name = TRY(to_string(vm, args[0]));
  switch (static_cast<Operation>(args.variant())) {
    case Operation::Get: return storage->find(vm, name, Value::null());
    case Operation::Set: TRY(storage->store(vm, name, TRY(to_string(vm, args[1])))); break;
    case Operation::Remove: storage->remove(vm, name); break;
  }
  return Value::undefined();
}

Result<Value> key_at(Vm& vm, Arguments args) {
  Storage* storage = TRY(receiver<Storage>(vm, args));
  const uint32_t index = TRY(to_uint32(vm, args[0]));
  return index < storage->count() ? storage->names(vm).at(index) : Value::null();
}

Result<Value> clear(Vm& vm, Arguments args) {
  TRY(receiver<Storage>(vm, args))->clear(vm);
  return Value::undefined();
}

Result<Value> get_length(Vm& vm, Arguments args) { return Value::number(TRY(receiver<Storage>(vm, args))->count()); }

constexpr Member kMembers[] = {
    accessor("length", get_length),
    method("clear", clear, 0),
    method("key", key_at, 1),
    method("getItem", use_item, 1).with(Operation::Get),
    method("setItem", use_item, 2).with(Operation::Set),
    method("removeItem", use_item, 1).with(Operation::Remove),
};

PairList::Pair split_cookie_pair(std::string_view text) {
  const size_t sign = text.find('=');
  if (sign == std::string_view::npos) return {"", std::string(trim_ascii_spaces(text))};
  return {std::string(trim_ascii_spaces(text.substr(0, sign))), std::string(trim_ascii_spaces(text.substr(sign + 1)))};
}

}  // namespace

constinit const Builtin kStorage = web_interface<surface::kStorage, kMembers>();

Value make_storage(Vm& vm, bool is_for_session) {
  Cell*& area = Page::top(vm).storage_areas[is_for_session ? 1 : 0];
  if (area == nullptr) area = vm.make<Area>(vm.heap);
  return vm.make<Storage>(vm, *static_cast<Area*>(area));
}

Result<Value> get_cookie(Vm& vm, Arguments /*args*/) {
  std::string text;
  for (const auto& [name, value] : Page::top(vm).cookies) {
    text += format_text("{}{}{}{}", text.empty() ? "" : "; ", name, name.empty() ? "" : "=", value);
  }
  TRY(vm.spend(text.size()));
  return vm.string(text);
}

// A cookie that has expired deletes its namesake, and one for another path or site is never seen.
Result<Value> set_cookie(Vm& vm, Arguments args) {
  constexpr double kLongestRun = 60'000;
  const std::string text = TRY(to_utf8(vm, args[0]));
  const size_t end = std::min(text.find(';'), text.size());
  double lifetime = Value::nan().as_double();
  for (const std::string_view piece : split_at_any(std::string_view(text).substr(end), ";")) {
    const auto [given_name, value] = split_cookie_pair(piece);
    const std::string name = ascii_lower_case(given_name.empty() ? value : given_name);
    if (name == "httponly" || (name == "domain" && value != "localhost") || (name == "path" && value != "/"))
      return Value::undefined();
    if (name == "max-age") lifetime = parse_float_prefix(value) * 1000;
    if (name == "expires" && lifetime != lifetime)
      lifetime = parse_date(to_utf16(value)) - Vm::kTimeOrigin - to_milliseconds(vm.now());
  }
  if (lifetime > 0 && lifetime < kLongestRun) return vm.refuse("A cookie that expires within a minute");
  const PairList::Pair cookie = split_cookie_pair(std::string_view(text).substr(0, end));
  std::vector<PairList::Pair>& cookies = Page::top(vm).cookies;
  std::erase_if(cookies, [&](const PairList::Pair& other) { return other.name == cookie.name; });
  if (!(lifetime <= 0)) cookies.push_back(cookie);
  TRY(vm.spend(1000 + ((text.size() + cookies.size()) * 8)));
  return Value::undefined();
}

}  // namespace loopscope
