#include "hosts/common/blob.h"

#include "hosts/common/ascii.h"
#include "hosts/common/shared_surface.h"
#include "hosts/common/text_coding.h"
#include "hosts/common/url_record.h"

namespace loopscope {
namespace {

std::string bytes_of(Vm& vm, const Blob* blob) {
  const std::span<const uint8_t> bytes = blob->bytes->view(vm).latin1();
  return {bytes.begin(), bytes.end()};
}

Result<Value> construct_blob(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kBlob));
  if (!args[0].is_object() && !args[0].is_undefined())
    return throw_web_error(vm, "TypeError", "The provided value cannot be converted to a sequence.");
  const ValueList* parts = args[0].is_object() ? TRY(iterable_to_list(vm, args[0])) : vm.make<ValueList>();
  std::string bytes;
  for (const Value part : parts->items()) {
    const RootScope scope(vm.heap);
    std::optional<std::string> added = bytes_of_buffer_source(part);
    if (!added) added = part.try_as<Blob>() != nullptr ? bytes_of(vm, part.as<Blob>()) : TRY(to_utf8(vm, part));
    TRY(vm.reserve_memory(2 * (static_cast<double>(bytes.size()) + static_cast<double>(added->size()))));
    TRY(vm.spend(added->size()));
    bytes += *added;
  }
  const Value type = TRY(get_option(vm, args[1], "type"));
  return vm.make<Blob>(shape, String::make(vm, StringView::from_latin1(bytes)),
                       vm.string(type.is_undefined() ? "" : ascii_lower_case(TRY(to_utf8(vm, type)))));
}

Result<Value> get_size(Vm& vm, Arguments args) { return Value::number(TRY(receiver<Blob>(vm, args))->bytes->length()); }
Result<Value> get_type(Vm& vm, Arguments args) { return TRY(receiver<Blob>(vm, args))->type; }

constexpr Member kMembers[] = {accessor("size", get_size), accessor("type", get_type)};

}  // namespace

constinit const Builtin kBlob = web_interface<surface::kBlob, kMembers>(nullptr, construct_blob);

void Blob::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(bytes);
  marker.mark(type);
}

Result<Value> create_object_url(Vm& vm, Arguments args) {
  if (is_node(vm)) return vm.refuse("URL.createObjectURL");
  TRY(require_arguments(vm, args));
  const auto* blob = args[0].try_as<Blob>();
  if (blob == nullptr) return throw_web_error(vm, "TypeError", "Overload resolution failed.");
  // The copy is outside the heap, so this keeps it within the limits.
  TRY(vm.spend(1000 + (uint64_t{4} * blob->bytes->length())));
  WebAgent& main = WebAgent::main(vm);
  const std::string number = format_text("00000000000{}", ++main.object_url_count);
  const std::string url =
      format_text("blob:{}/00000000-0000-4000-8000-{}", parse_url(main.base_url()).value_or(UrlRecord()).origin(),
                  number.substr(number.size() - 12));
  main.object_urls[url] = {bytes_of(vm, blob), blob->type->to_utf8()};
  return vm.string(url);
}

Result<Value> revoke_object_url(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  WebAgent::main(vm).object_urls.erase(TRY(to_utf8(vm, args[0])));
  return Value::undefined();
}

}  // namespace loopscope
