#include "hosts/common/body.h"

#include "builtins/json.h"
#include "builtins/typed_array.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/text_coding.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

// The bytes of a reply follow its headers through a pipe from another process.
constexpr TimeWindow kPipeLatency = {100 * kMicrosecond, 300 * kMicrosecond, 5 * kMillisecond};

// Stands for the `body` of a response that Node prints.
class PrintedStream final : public HostObject {
 public:
  PrintedStream(Vm& vm, bool is_used) : HostObject(vm.realm->object_shape), is_used_(is_used) {}
  Result<Value> printed_form(Vm& vm) override {
    return vm.string(format_text("ReadableStream { locked: {}, state: '{}', supportsBYOB: true }",
                                 is_used_ ? "true" : "false", is_used_ ? "closed" : "readable"));
  }

 private:
  bool is_used_;
};

// Settles the promise for a body: in a task of its own, or in Node after two microtasks.
class BodyReading final : public Task {
 public:
  BodyReading(Body* body, Promise* promise, const char* origin, BodyFormat format)
      : Task(origin, nullptr, body, promise), format_(format) {}

  Result<void> run(Vm& vm) override {
    if (is_node(vm) && !std::exchange(has_read_chunk_, true)) {
      vm.microtasks.push(this);
      return {};
    }
    return settle(vm);
  }

  Result<void> settle(Vm& vm) {
    auto* promise = detail.as<Promise>();
    const Result<Value> value = decode(vm);
    return value.threw() ? promise->reject_with_exception(vm) : promise->resolve(vm, vm.heap.keep(value.value()));
  }

  JobLabel label() const override { return {.origin = Task::label().origin, .purpose = "read the body"}; }

 private:
  Result<Value> decode(Vm& vm) {
    const auto* body = subject.as<Body>();
    if (body->is_from_network && body->signal != nullptr && body->signal->is_aborted()) {
      return throw_dom_exception(vm, "AbortError",
                                 is_node(vm) ? "The operation was aborted." : "The user aborted a request.");
    }
    return decode_body(vm, body->bytes(), format_);
  }

  BodyFormat format_;
  bool has_read_chunk_ = false;
};

}  // namespace

Body::Body(Vm& vm, Shape* shape, Headers* headers, std::initializer_list<NamedValue> fields)
    : Extends(shape), headers(headers), fields_(Object::make(vm)) {
  set_field(vm, "headers", headers);
  for (const NamedValue& field : fields) set_field(vm, field.name, field.value);
}

Result<void> Body::set_content(Vm& vm, Value content, const char* default_type) {
  if (content.is_nullish()) return {};
  if (const std::optional<std::string> bytes = bytes_of_buffer_source(content)) {
    set_bytes(vm, *bytes);
    return vm.spend(bytes->size());
  }
  set_bytes(vm, TRY(to_utf8(vm, content)));
  TRY(vm.spend(bytes_->length()));
  if (headers->find("content-type") != nullptr) return {};
  const bool is_form = content.try_as<UrlSearchParams>() != nullptr;
  return headers->append(vm,
                         {"content-type", is_form ? "application/x-www-form-urlencoded;charset=UTF-8" : default_type});
}

std::string Body::bytes() const {
  if (bytes_ == nullptr) return {};
  const std::span<const uint8_t> units = bytes_->flat_view().latin1();
  return {units.begin(), units.end()};
}

Result<Body*> Body::clone(Vm& vm) const {
  if (is_used) {
    const std::string name = field(vm, "status").is_undefined() ? "Request" : "Response";
    return throw_web_error(vm, "TypeError", name + " body is already used",
                           name + ".clone: Body has already been consumed.");
  }
  auto* copy = vm.make<Body>(vm, prototype()->instance_shape(vm), TRY(Headers::make(vm, headers)),
                             std::initializer_list<NamedValue>{});
  TRY(copy_data_properties(vm, copy->fields_, fields_, {{vm.key("headers")}}));
  copy->headers->is_immutable = headers->is_immutable;
  copy->signal = signal;
  copy->is_from_network = is_from_network;
  copy->bytes_ = bytes_;
  return copy;
}

Result<Value> Body::printed_form(Vm& vm) {
  if (field(vm, "status").is_undefined()) return printed_fields(vm, this, {"method", "url", "headers", "bodyUsed"});
  if (!is_node(vm)) return printed_fields(vm, this, {"type", "url", "redirected", "status", "ok", "statusText"});
  Object* fields = TRY(printed_fields(vm, this, {"status", "statusText", "headers"})).as_object();
  fields->define(vm, vm.key("body"), has_content() ? Value(vm.make<PrintedStream>(vm, is_used)) : Value::null());
  TRY(copy_data_properties(vm, fields, TRY(printed_fields(vm, this, {"bodyUsed", "ok", "redirected", "type", "url"}))));
  return fields;
}

void Body::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(signal);
  marker.mark(fields_);
  marker.mark(bytes_);
}

Result<Value> decode_body(Vm& vm, std::string_view bytes, BodyFormat format) {
  TRY(vm.spend(bytes.size()));
  if (format == BodyFormat::Bytes) return make_byte_array(vm, bytes);
  if (format == BodyFormat::ArrayBuffer) return TRY(make_byte_array(vm, bytes)).as<TypedArray>()->buffer;
  String* text = vm.string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  return format == BodyFormat::Json ? json_parse(vm, text) : text;
}

Result<Value> get_body_field(Vm& vm, Arguments args) {
  return TRY(receiver<Body>(vm, args))->field(vm, member_name(args).data());
}

Result<Value> get_body_used(Vm& vm, Arguments args) { return Value::boolean(TRY(receiver<Body>(vm, args))->is_used); }

Result<Value> clone_body(Vm& vm, Arguments args) { return TRY(receiver<Body>(vm, args))->clone(vm); }

Result<Value> read_body(Vm& vm, Arguments args) {
  Body* body = TRY(receiver<Body>(vm, args));
  if (body->is_used) {
    return throw_web_error(vm, "TypeError", "body stream already read", "Body is unusable: Body has already been read");
  }
  body->is_used = body->has_content();
  Promise* promise = Promise::make(vm);
  auto* reading =
      vm.make<BodyReading>(body, promise, member_name(args).data(), static_cast<BodyFormat>(args.variant()));
  if (!body->has_content()) {
    TRY(reading->settle(vm));
  } else if (is_node(vm)) {
    vm.microtasks.push(reading);
  } else {
    WebAgent& agent = WebAgent::of(vm);
    const TimeWindow latency = body->is_from_network ? kPipeLatency : TimeWindow();
    agent.post_after(TaskSource::Network, reading, agent.races.choose(Race::Body, latency));
  }
  return promise;
}

}  // namespace loopscope
