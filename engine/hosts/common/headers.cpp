#include "hosts/common/headers.h"

#include "hosts/common/ascii.h"
#include "hosts/common/shared_surface.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

bool is_token_character(char c) {
  return is_ascii_letter(c) || is_ascii_digit(c) || std::string_view("!#$%&'*+-.^_`|~").find(c) != std::string::npos;
}

Result<Value> construct_headers(Vm& vm, Arguments args) {
  return Headers::make(vm, args[0], TRY(begin_construction(vm, args, kHeaders)));
}

}  // namespace

constinit const Builtin kHeaders = web_interface<surface::kHeaders, kPairListMembers>(nullptr, construct_headers);

Result<Headers*> Headers::make(Vm& vm, Value source, Shape* shape) {
  auto* headers = vm.make<Headers>(shape != nullptr ? shape : vm.shape_of(kHeaders));
  if (source.is_object()) {
    TRY(headers->fill(vm, source.as_object()));
  } else if (!source.is_undefined()) {
    return throw_web_error(
        vm, "TypeError",
        "The provided value is not of type '(record<ByteString, ByteString> or sequence<sequence<ByteString>>)'.");
  }
  return headers;
}

Result<PairList::Pair> Headers::read_pair(Vm& vm, Value name, Value value) {
  const Pair given = TRY(PairList::read_pair(vm, name, value));
  if (given.name.empty() || !std::ranges::all_of(given.name, is_token_character)) {
    return throw_web_error(vm, "TypeError", "Invalid name",
                           format_text("Headers.append: \"{}\" is an invalid header name.", given.name));
  }
  const std::string_view trimmed = trim_ascii_spaces(given.value);
  if (trimmed.find_first_of("\r\n") != std::string_view::npos) {
    return throw_web_error(vm, "TypeError", "Invalid value",
                           format_text("Headers.append: \"{}\" is an invalid header value.", trimmed));
  }
  return Pair{ascii_lower_case(given.name), std::string(trimmed)};
}

Result<void> Headers::append(Vm& vm, Pair pair) {
  TRY(vm.spend((pairs.size() * 8) + pair.value.size()));
  const auto place = std::ranges::lower_bound(pairs, pair.name, {}, &Pair::name);
  if (place != pairs.end() && place->name == pair.name) {
    place->value += ", " + pair.value;
  } else {
    pairs.insert(place, std::move(pair));
  }
  return {};
}

Result<void> Headers::require_mutable(Vm& vm) {
  if (is_immutable) return throw_web_error(vm, "TypeError", "Headers are immutable", "immutable");
  return {};
}

Result<Value> Headers::printed_form(Vm& vm) {
  if (!is_node(vm)) return Value::undefined();
  Object* fields = Object::make(vm);
  for (const Pair& pair : pairs) fields->define(vm, vm.key(pair.name), vm.string(pair.value));
  return fields;
}

}  // namespace loopscope
