// https://fetch.spec.whatwg.org/#body-mixin: what a Request and a Response have in common.
#pragma once

#include "hosts/common/abort_signal.h"
#include "hosts/common/headers.h"

namespace loopscope {

class Body final : public Extends<Body, HostObject> {
 public:
  // `fields` holds what the prototype's `body_field` rows read, besides the headers.
  Body(Vm& vm, Shape* shape, Headers* headers, std::initializer_list<NamedValue> fields);

  Value field(Vm& vm, const char* key) const { return fields_->peek(vm, vm.key(key)); }
  void set_field(Vm& vm, const char* key, Value value) { fields_->define(vm, vm.key(key), value); }
  // Takes what a constructor is given, and sets the content type that goes with it, or else `default_type`.
  Result<void> set_content(Vm& vm, Value content, const char* default_type = "text/plain;charset=UTF-8");
  void set_bytes(Vm& vm, std::string_view bytes) { bytes_ = String::make(vm, StringView::from_latin1(bytes)); }
  bool has_content() const { return bytes_ != nullptr; }
  std::string bytes() const;
  Result<Body*> clone(Vm& vm) const;

  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

  Headers* const headers;
  AbortSignal* signal = nullptr;  // Of the request that it came from, or that it is.
  bool is_used = false;
  bool is_from_network = false;

 private:
  Object* fields_;
  String* bytes_ = nullptr;
};

enum class BodyFormat : uint8_t { Text, Json, ArrayBuffer, Bytes };

// The value that these bytes stand for. It throws if they are not JSON and should be.
Result<Value> decode_body(Vm& vm, std::string_view bytes, BodyFormat format);

Result<Value> get_body_field(Vm& vm, Arguments args);
Result<Value> get_body_used(Vm& vm, Arguments args);
Result<Value> clone_body(Vm& vm, Arguments args);
Result<Value> read_body(Vm& vm, Arguments args);

constexpr Member body_field(const char* key) { return accessor(key, get_body_field); }

inline constexpr Member kBodyMembers[] = {
    body_field("headers"),
    body_field("url"),
    accessor("bodyUsed", get_body_used),
    method("clone", clone_body, 0),
    method("text", promising<read_body>, 0).with(BodyFormat::Text),
    method("json", promising<read_body>, 0).with(BodyFormat::Json),
    method("arrayBuffer", promising<read_body>, 0).with(BodyFormat::ArrayBuffer),
    method("bytes", promising<read_body>, 0).with(BodyFormat::Bytes),
};

}  // namespace loopscope
