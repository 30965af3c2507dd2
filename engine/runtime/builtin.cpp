#include "runtime/builtin.h"

#include <algorithm>

#include "runtime/unsupported.h"
#include "runtime/vm.h"

namespace loopscope {
namespace {

// What the lazy slot of an unsupported name points to: its sign is the variant.
constexpr Member kSigns[] = {unsupported("").with('('), unsupported("").with('+'), unsupported("").with('{'),
                             unsupported("").with('='), unsupported("").with('~')};

PropertyKey key_of(Vm& vm, std::string_view text) {
  if (!text.starts_with("@@")) return vm.key(vm.interned.intern_constant(text));
  text.remove_prefix(2);
#define LOOPSCOPE_MATCH(field, name) \
  if (text == (name)) return vm.symbols.field;
  LOOPSCOPE_SYMBOLS(LOOPSCOPE_MATCH)
#undef LOOPSCOPE_MATCH
  return vm.registered_symbol(vm.string(text));
}

void install_unsupported(Vm& vm, Object* object, const Member& row) {
  object->make_unique(vm, static_cast<uint32_t>(std::ranges::count(std::string_view(row.text), ' ')) + 1);
  for_each_unsupported(row, [&](const UnsupportedName& name) {
    const Member* sign = std::ranges::find(kSigns, static_cast<uint8_t>(name.sign), &Member::variant);
    assert(sign != std::end(kSigns));
    Attributes attributes = name.sign == '=' || name.sign == '~' ? kConfigurable | kAccessorSlot : kHiddenAttributes;
    if (name.is_enumerable) attributes |= kEnumerable;
    const PropertyKey key = key_of(vm, name.key);
    if (object->shape()->find(key) == Shape::kNotFound) object->define(vm, key, Value::lazy(sign), attributes);
  });
}

NativeFunction* make_accessor_function(Vm& vm, const Member& member, Native native, NativeFunction::Role role,
                                       const char* owner_name) {
  if (native == nullptr) return nullptr;
  NativeFunction* function = NativeFunction::make(vm, member.key, role == NativeFunction::Role::Setter ? 1 : 0, native);
  function->role = role;
  function->variant = member.variant;
  function->owner_name = owner_name;
  return function;
}

}  // namespace

void for_each_unsupported(const Member& row, FunctionRef<void(const UnsupportedName&)> visit) {
  for (const char* next = row.text; *next != 0;) {
    const char* sign = next++;
    if (*sign == ' ') continue;
    while (*next != 0 && *next != ' ') ++next;
    const bool is_enumerable = next[-1] == '*';
    visit({*sign, {sign + 1, is_enumerable ? next - 1 : next}, is_enumerable});
  }
}

void install(Vm& vm, Object* object, Members members, const char* owner_name, bool is_enumerable) {
  object->make_unique(vm, static_cast<uint32_t>(members.size()));
  if (owner_name != nullptr) object->shape()->owner_name = owner_name;
  if (object->shape()->realm == nullptr) object->shape()->realm = vm.realm;
  for (const Member& member : members) {
    if (member.kind == Member::Kind::Unsupported) {
      install_unsupported(vm, object, member);
      continue;
    }
    const PropertyKey key = key_of(vm, member.key);
    Attributes attributes = member.attributes;
    if (is_enumerable && !key.is_symbol()) attributes |= kEnumerable;
    if (member.kind == Member::Kind::Accessor) attributes = (attributes & ~kWritable) | kAccessorSlot;
    object->define(vm, key, Value::lazy(&member), attributes);
  }
}

Value make_member(Vm& vm, const Member& member, Object* holder, PropertyKey key) {
  using Role = NativeFunction::Role;
  const char* owner_name = holder->shape()->owner_name;
  switch (member.kind) {
    case Member::Kind::Method: return vm.realm->method_object(member, owner_name);
    case Member::Kind::Accessor:
      return Value::internal(
          vm.make<Accessor>(make_accessor_function(vm, member, member.native, Role::Getter, owner_name),
                            make_accessor_function(vm, member, member.setter, Role::Setter, owner_name)));
    case Member::Kind::Number: return Value::number(*member.number);
    case Member::Kind::Text: return vm.string(member.text != nullptr ? member.text : owner_name);
    case Member::Kind::Builtin: return vm.constructor_of(*member.builtin);
    case Member::Kind::Made: return member.factory(vm, holder);
    case Member::Kind::Unsupported: break;
  }
  return make_unsupported(vm, static_cast<char>(member.variant), key, holder == vm.global() ? nullptr : owner_name);
}

Result<Value> return_this(Vm& /*vm*/, Arguments args) { return args.this_value(); }

}  // namespace loopscope
