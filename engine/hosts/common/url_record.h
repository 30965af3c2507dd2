// https://url.spec.whatwg.org/#url-representation: parsing and writing URLs, as UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loopscope {

struct UrlRecord {
  std::string scheme;
  std::string username;
  std::string password;
  std::optional<std::string> host;  // One that is not ASCII is kept as it is: see `has_international_host`.
  std::string port;                 // Empty for the scheme's default.
  std::string path;
  std::optional<std::string> query;
  std::optional<std::string> fragment;
  bool has_opaque_path = false;

  bool is_special() const;
  bool has_international_host() const;
  std::string host_and_port() const;
  std::string origin() const;
  std::string href() const { return fragment ? href_without_fragment() + '#' + *fragment : href_without_fragment(); }
  std::string href_without_fragment() const;

  // Each encodes what it is given. Those that can fail leave the record as it was, and give false.
  bool set_host(std::string_view text);
  bool set_port(std::string_view digits);
  void set_path(std::string_view text);
  void set_query(std::string_view text);
  void set_fragment(std::string_view text);
};

std::optional<UrlRecord> parse_url(std::string_view input, const UrlRecord* base = nullptr);

// Encodes controls, bytes that are not ASCII, and those in `also`.
std::string percent_encode(std::string_view text, std::string_view also);
std::string percent_decode(std::string_view text);
std::string encode_user_info(std::string_view text);

}  // namespace loopscope
