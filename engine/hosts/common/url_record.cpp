#include "hosts/common/url_record.h"

#include <algorithm>
#include <vector>

#include "hosts/common/ascii.h"
#include "support/format.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

struct SpecialScheme {
  std::string_view name;
  std::string_view port;
};
constexpr SpecialScheme kSpecialSchemes[] = {{"ftp", "21"},    {"file", ""}, {"http", "80"},
                                             {"https", "443"}, {"ws", "80"}, {"wss", "443"}};

const SpecialScheme* find_special(std::string_view scheme) {
  const SpecialScheme* found = std::ranges::find(kSpecialSchemes, scheme, &SpecialScheme::name);
  return found != std::end(kSpecialSchemes) ? found : nullptr;
}

// Cuts off and gives what follows the first such character.
std::optional<std::string_view> take_after(std::string_view& text, char separator) {
  const size_t index = text.find(separator);
  if (index == kNowhere) return std::nullopt;
  const std::string_view rest = text.substr(index + 1);
  text = text.substr(0, index);
  return rest;
}

std::optional<double> parse_digits(std::string_view digits, int radix) {
  double number = 0;
  for (const char digit : digits) {
    if (digit_value(digit) >= radix) return std::nullopt;
    number = (number * radix) + digit_value(digit);
  }
  return number;
}

std::optional<double> parse_ipv4_number(std::string_view part) {
  if (part.starts_with("0x")) return parse_digits(part.substr(2), 16);
  return parse_digits(part, part.starts_with('0') ? 8 : 10);
}

// A host that ends in a number is an IPv4 address.
std::optional<std::string> normalize_ipv4(const std::string& host) {
  const std::vector<std::string_view> parts = split_at_any(host, ".");
  if (parts.empty() || !(parse_digits(parts.back(), 10) || parse_ipv4_number(parts.back()))) return host;
  if (parts.size() > 4) return std::nullopt;
  uint32_t address = 0;
  for (size_t index = 0; index < parts.size(); ++index) {
    const bool is_last = index + 1 == parts.size();
    const std::optional<double> number = parse_ipv4_number(parts[index]);
    if (!number || *number > (is_last ? UINT32_MAX >> (8 * index) : 255)) return std::nullopt;
    address |= static_cast<uint32_t>(*number) << (is_last ? 0 : 8 * (3 - index));
  }
  return format_text("{}.{}.{}.{}", address >> 24, (address >> 16) & 255, (address >> 8) & 255, address & 255);
}

bool parse_authority(UrlRecord& url, std::string_view authority) {
  if (const size_t at = authority.rfind('@'); at != kNowhere) {
    std::string_view user = authority.substr(0, at);
    url.password = encode_user_info(take_after(user, ':').value_or(""));
    url.username = encode_user_info(user);
    authority.remove_prefix(at + 1);
  }
  const size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
  return url.set_host(authority.substr(0, colon)) && (colon == kNowhere || url.set_port(authority.substr(colon + 1)));
}

std::string without_tabs_and_edges(std::string_view text) {
  while (!text.empty() && static_cast<uint8_t>(text.front()) <= ' ') text.remove_prefix(1);
  while (!text.empty() && static_cast<uint8_t>(text.back()) <= ' ') text.remove_suffix(1);
  std::string result(text);
  std::erase_if(result, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  return result;
}

std::string take_scheme(std::string_view& text) {
  size_t end = 0;
  const auto continues = [](char c) { return is_ascii_digit(c) || c == '+' || c == '-' || c == '.'; };
  while (end < text.size() && (is_ascii_letter(text[end]) || (end > 0 && continues(text[end])))) ++end;
  if (end == 0 || end == text.size() || text[end] != ':') return {};
  const std::string_view scheme = text.substr(0, end);
  text.remove_prefix(end + 1);
  return ascii_lower_case(scheme);
}

// Everything between the scheme and the query. `base` is null unless the text is relative to it.
bool parse_hierarchy(UrlRecord& url, std::string_view text, const UrlRecord* base) {
  std::string rest(text);
  if (url.is_special()) std::ranges::replace(rest, '\\', '/');
  const bool needs_host = url.is_special() && url.scheme != "file";
  if (rest.starts_with("//") || (needs_host && base == nullptr)) {
    rest.erase(0, needs_host ? rest.find_first_not_of('/') : 2);
    const size_t slash = std::min(rest.find('/'), rest.size());
    if (!parse_authority(url, std::string_view(rest).substr(0, slash))) return false;
    url.set_path(std::string_view(rest).substr(slash));
  } else if (base != nullptr) {
    url = *base;
    url.fragment.reset();
    if (rest.empty()) return true;
    url.query.reset();
    url.set_path(rest.starts_with('/') ? rest : base->path.substr(0, base->path.rfind('/') + 1) + rest);
  } else if (rest.starts_with('/') || url.is_special()) {
    if (url.is_special()) url.host = "";
    url.set_path(rest);
  } else {
    url.has_opaque_path = true;
    url.path = percent_encode(rest, "");
  }
  return true;
}

}  // namespace

bool UrlRecord::is_special() const { return find_special(scheme) != nullptr; }

bool UrlRecord::has_international_host() const {
  return host && std::ranges::any_of(*host, [](char c) { return static_cast<uint8_t>(c) >= 0x80; });
}

std::string UrlRecord::host_and_port() const { return host.value_or("") + (port.empty() ? "" : ':' + port); }

std::string UrlRecord::origin() const {
  return is_special() && scheme != "file" ? scheme + "://" + host_and_port() : "null";
}

std::string UrlRecord::href_without_fragment() const {
  std::string text = scheme + (host ? "://" : ":");
  if (!username.empty() || !password.empty()) text += username + (password.empty() ? "" : ':' + password) + '@';
  text += host_and_port() + path;
  return query ? text + '?' + *query : text;
}

bool UrlRecord::set_host(std::string_view text) {
  std::optional<std::string> parsed = is_special() ? ascii_lower_case(percent_decode(text)) : percent_encode(text, "");
  if (text.starts_with('[') && text.ends_with(']')) {
    if (parsed->find_first_not_of("0123456789abcdef:.", 1) != parsed->size() - 1) return false;
  } else {
    if (parsed->find_first_of(is_special() ? " #%/:<>?@[\\]^|" : " #/:<>?@[\\]^|") != kNowhere) return false;
    if (is_special()) parsed = normalize_ipv4(*parsed);
  }
  if (!parsed || (parsed->empty() && is_special() && scheme != "file")) return false;
  host = scheme == "file" && parsed == "localhost" ? "" : *parsed;
  return true;
}

bool UrlRecord::set_port(std::string_view digits) {
  const std::optional<double> number = parse_digits(digits, 10);
  if (!number || *number > UINT16_MAX) return false;
  port = digits.empty() ? "" : format_text("{}", *number);
  if (is_special() && port == find_special(scheme)->port) port.clear();
  return true;
}

void UrlRecord::set_path(std::string_view text) {
  std::string result;
  if (text.empty() && !is_special()) return path.clear();
  if (text.starts_with('/')) text.remove_prefix(1);
  for (std::optional<std::string_view> rest = text; rest;) {
    std::string_view segment = *rest;
    rest = take_after(segment, '/');
    const std::string decoded = percent_decode(segment);
    if (decoded == ".." && !result.empty()) result.erase(result.rfind('/'));
    if (decoded != "." && decoded != "..") {
      result += '/' + percent_encode(segment, " \"#<>?^`{}");
    } else if (!rest) {
      result += '/';
    }
  }
  path = std::move(result);
}

void UrlRecord::set_query(std::string_view text) { query = percent_encode(text, is_special() ? " \"#<>'" : " \"#<>"); }
void UrlRecord::set_fragment(std::string_view text) { fragment = percent_encode(text, " \"<>`"); }

std::optional<UrlRecord> parse_url(std::string_view input, const UrlRecord* base) {
  const std::string cleaned = without_tabs_and_edges(input);
  std::string_view text = cleaned;
  const std::optional<std::string_view> fragment = take_after(text, '#');
  const std::optional<std::string_view> query = take_after(text, '?');
  UrlRecord url{.scheme = take_scheme(text)};
  if (url.scheme.empty()) {
    if (base == nullptr || (base->has_opaque_path && !cleaned.starts_with('#'))) return std::nullopt;
    url.scheme = base->scheme;
  } else if (base != nullptr && !(url.is_special() && url.scheme == base->scheme)) {
    base = nullptr;
  }
  if (!parse_hierarchy(url, text, base)) return std::nullopt;
  if (query) url.set_query(*query);
  if (fragment) url.set_fragment(*fragment);
  return url;
}

std::string percent_encode(std::string_view text, std::string_view also) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<uint8_t>(c);
    if (byte >= ' ' && byte <= '~' && also.find(c) == kNowhere) {
      result += c;
    } else {
      result += {'%', kDigits[byte >> 4], kDigits[byte & 15]};
    }
  }
  return result;
}

std::string percent_decode(std::string_view text) {
  std::string result;
  for (size_t index = 0; index < text.size(); ++index) {
    const bool is_escape = text[index] == '%' && index + 2 < text.size();
    const std::optional<double> byte = is_escape ? parse_digits(text.substr(index + 1, 2), 16) : std::nullopt;
    result += byte ? static_cast<char>(static_cast<uint8_t>(*byte)) : text[index];
    if (byte) index += 2;
  }
  return result;
}

std::string encode_user_info(std::string_view text) { return percent_encode(text, " \"#<>?^`{}/:;=@[\\]|"); }

}  // namespace loopscope
