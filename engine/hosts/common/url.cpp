#include "hosts/common/url.h"

#include "hosts/common/blob.h"

#include "hosts/common/ascii.h"
#include "hosts/common/shared_surface.h"
#include "support/merge_sort.h"
#include "support/utf.h"

namespace loopscope {
namespace {

std::string decode_form_text(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  return to_utf8(to_utf16(percent_decode(spaced)));
}

std::string encode_form_text(std::string_view text) {
  std::string encoded = percent_encode(text, "!\"#$%&'()+,/:;<=>?@[\\]^`{|}~");
  std::ranges::replace(encoded, ' ', '+');
  return encoded;
}

void append_pair(std::string& query, const PairList::Pair& pair) {
  query += format_text(query.empty() ? "{}={}" : "&{}={}", encode_form_text(pair.name), encode_form_text(pair.value));
}

std::string_view without_prefix(std::string_view text, char prefix) {
  return text.substr(text.starts_with(prefix) ? 1 : 0);
}

Result<Value> construct_search_params(Vm& vm, Arguments args) {
  auto* params = vm.make<UrlSearchParams>(TRY(begin_construction(vm, args, kUrlSearchParams)), nullptr);
  if (args[0].is_object()) {
    TRY(params->fill(vm, args[0].as_object()));
  } else if (!args[0].is_undefined()) {
    const std::string query = TRY(to_utf8(vm, args[0]));
    TRY(vm.spend(query.size() * 20));
    params->parse(without_prefix(query, '?'));
  }
  return params;
}

Result<Value> get_size(Vm& vm, Arguments args) {
  return Value::number(TRY(receiver<PairList>(vm, args))->pairs.size());
}

Result<Value> get_all(Vm& vm, Arguments args) {
  const PairList* list = TRY(receiver<PairList>(vm, args));
  const std::string name = TRY(to_utf8(vm, args[0]));
  TRY(vm.spend(list->pairs.size() * 4));
  Array* values = Array::make(vm);
  for (const PairList::Pair& pair : list->pairs) {
    if (pair.name == name) values->push(vm.heap, vm.string(pair.value));
  }
  return values;
}

Result<Value> sort(Vm& vm, Arguments args) {
  PairList* list = TRY(receiver<PairList>(vm, args));
  TRY(vm.spend(list->pairs.size() * uint64_t{500}));
  merge_sort(std::span(list->pairs),
             [](const PairList::Pair& left, const PairList::Pair& right) { return left.name < right.name; });
  list->changed(false);
  return Value::undefined();
}

Result<Value> search_params_to_string(Vm& vm, Arguments args) {
  const std::string text = TRY(receiver<UrlSearchParams>(vm, args))->serialize();
  TRY(vm.spend(text.size() * 10));
  return vm.string(text);
}

Thrown throw_invalid_url(Vm& vm, std::string_view message) {
  return throw_web_type_error(vm, message, "ERR_INVALID_URL", "Invalid URL");
}

// Null if the arguments make no URL and `should_throw` is false.
Result<Url*> make_url(Vm& vm, Arguments args, Shape* shape, bool should_throw) {
  TRY(require_arguments(vm, args));
  const std::string text = TRY(to_utf8(vm, args[0]));
  TRY(vm.spend(200 + (text.size() * 20)));
  const bool has_base = !args[1].is_undefined();
  const std::optional<UrlRecord> base = has_base ? parse_url(TRY(to_utf8(vm, args[1]))) : std::nullopt;
  std::optional<UrlRecord> parsed = has_base && !base ? std::nullopt : parse_url(text, base ? &*base : nullptr);
  if (parsed && parsed->has_international_host()) return vm.refuse("A host name that is not ASCII");
  if (parsed) return vm.make<Url>(vm, shape, *std::move(parsed));
  if (should_throw) return throw_invalid_url(vm, has_base && !base ? "Invalid base URL" : "Invalid URL");
  return static_cast<Url*>(nullptr);
}

Result<Value> construct_url(Vm& vm, Arguments args) {
  return make_url(vm, args, TRY(begin_construction(vm, args, kUrl)), true);
}

Result<Value> url_parse(Vm& vm, Arguments args) {
  return Value::object_or_null(TRY(make_url(vm, args, vm.shape_of(kUrl), false)));
}

Result<Value> url_can_parse(Vm& vm, Arguments args) { return Value::boolean(!TRY(url_parse(vm, args)).is_null()); }

Result<Value> get_part(Vm& vm, Arguments args) {
  return vm.string(read_url_part(TRY(receiver<Url>(vm, args))->record, static_cast<UrlPart>(args.variant())));
}

Result<Value> set_part(Vm& vm, Arguments args) {
  Url* url = TRY(receiver<Url>(vm, args));
  const auto part = static_cast<UrlPart>(args.variant());
  if (part == UrlPart::Href) {
    url->record = TRY(make_url(vm, args, url->shape(), true))->record;
  } else {
    write_url_part(url->record, part, TRY(to_utf8(vm, args[0])));
  }
  url->search_params->parse(url->record.query.value_or(""));
  return Value::undefined();
}

Result<Value> get_search_params(Vm& vm, Arguments args) { return TRY(receiver<Url>(vm, args))->search_params; }

constexpr Member part(const char* key, UrlPart which) { return accessor(key, get_part, set_part).with(which); }

constexpr Member kUrlMembers[] = {
    part("href", UrlPart::Href),         part("username", UrlPart::Username),
    part("password", UrlPart::Password), accessor("searchParams", get_search_params),
    method("toJSON", get_part, 0),       method("toString", get_part, 0),
};
constexpr Member kUrlStatics[] = {method("canParse", url_can_parse, 1), method("parse", url_parse, 1),
                                  method("createObjectURL", create_object_url, 1),
                                  method("revokeObjectURL", revoke_object_url, 1)};
constexpr Member kSearchParamsMembers[] = {accessor("size", get_size), method("getAll", get_all, 1),
                                           method("sort", sort, 0), method("toString", search_params_to_string, 0)};

void write_host(UrlRecord& url, std::string_view text) {
  const size_t colon = text.rfind(':');
  const bool has_port = colon != std::string_view::npos && !text.ends_with(']');
  if (url.set_host(has_port ? text.substr(0, colon) : text) && has_port) url.set_port(text.substr(colon + 1));
}

void write_protocol(UrlRecord& url, std::string_view text) {
  const std::optional<UrlRecord> other = parse_url(std::string(text.substr(0, text.find(':'))) + "://host");
  if (!other || other->is_special() != url.is_special()) return;
  url.scheme = other->scheme;
  url.set_port(std::string(url.port));
}

}  // namespace

constinit const Builtin kUrl = web_interface<surface::kUrl, kUrlMembers, kUrlPartMembers<get_part, set_part>>(
    nullptr, construct_url, kStaticsOf<surface::kUrl, kUrlStatics>);
constinit const Builtin kUrlSearchParams =
    web_interface<surface::kUrlSearchParams, kPairListMembers, kSearchParamsMembers>(nullptr, construct_search_params);

void UrlSearchParams::parse(std::string_view query) {
  pairs.clear();
  has_written_query_ = false;
  for (const std::string_view piece : split_at_any(query, "&")) {
    const size_t sign = std::min(piece.find('='), piece.size());
    pairs.push_back(
        {decode_form_text(piece.substr(0, sign)), decode_form_text(without_prefix(piece.substr(sign), '='))});
  }
}

std::string UrlSearchParams::serialize() const {
  std::string text;
  for (const Pair& pair : pairs) append_pair(text, pair);
  return text;
}

void UrlSearchParams::changed(bool has_only_appended) {
  if (url_ == nullptr) return;
  std::optional<std::string>& query = url_->record.query;
  if (std::exchange(has_written_query_, true) && has_only_appended && query) return append_pair(*query, pairs.back());
  query = pairs.empty() ? std::nullopt : std::optional(serialize());
}

Result<Value> UrlSearchParams::printed_form(Vm& vm) {
  if (!is_node(vm)) return printed_fields(vm, this, {"size"});
  std::string text;
  for (const Pair& pair : pairs) text += format_text("{} '{}' => '{}'", text.empty() ? "" : ",", pair.name, pair.value);
  return vm.string(format_text("URLSearchParams {{}{}}", text, text.empty() ? "" : " "));
}

void UrlSearchParams::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(url_);
}

Url::Url(Vm& vm, Shape* shape, UrlRecord parsed)
    : Extends(shape),
      record(std::move(parsed)),
      search_params(vm.make<UrlSearchParams>(vm.shape_of(kUrlSearchParams), this)) {
  search_params->parse(record.query.value_or(""));
}

Result<Value> Url::printed_form(Vm& vm) {
  return printed_fields(vm, this,
                        {"href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname",
                         "search", "searchParams", "hash"});
}

void Url::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(search_params);
}

std::optional<UrlRecord> resolve_url(Vm& vm, std::string_view text) {
  const std::optional<UrlRecord> base = parse_url(WebAgent::of(vm).base_url());
  return parse_url(text, base ? &*base : nullptr);
}

std::string read_url_part(const UrlRecord& url, UrlPart part) {
  switch (part) {
    case UrlPart::Href: return url.href();
    case UrlPart::Origin: return url.origin();
    case UrlPart::Protocol: return url.scheme + ':';
    case UrlPart::Username: return url.username;
    case UrlPart::Password: return url.password;
    case UrlPart::Host: return url.host_and_port();
    case UrlPart::Hostname: return url.host.value_or("");
    case UrlPart::Port: return url.port;
    case UrlPart::Pathname: return url.path;
    case UrlPart::Search: return url.query && !url.query->empty() ? '?' + *url.query : "";
    case UrlPart::Hash: break;
  }
  return url.fragment && !url.fragment->empty() ? '#' + *url.fragment : "";
}

void write_url_part(UrlRecord& url, UrlPart part, std::string_view text) {
  if (url.has_opaque_path && part > UrlPart::Protocol && part < UrlPart::Search) return;
  switch (part) {
    case UrlPart::Protocol: return write_protocol(url, text);
    case UrlPart::Username: url.username = encode_user_info(text); return;
    case UrlPart::Password: url.password = encode_user_info(text); return;
    case UrlPart::Host: return write_host(url, text.substr(0, text.find_first_of("/?#")));
    case UrlPart::Hostname: url.set_host(text.substr(0, text.find_first_of("/?#"))); return;
    case UrlPart::Port:
      if (const size_t end = text.find_first_not_of("0123456789"); end != 0) url.set_port(text.substr(0, end));
      return;
    case UrlPart::Pathname: return url.set_path(text);
    case UrlPart::Search: return text.empty() ? url.query.reset() : url.set_query(without_prefix(text, '?'));
    case UrlPart::Hash: return text.empty() ? url.fragment.reset() : url.set_fragment(without_prefix(text, '#'));
    default: return;
  }
}

}  // namespace loopscope
