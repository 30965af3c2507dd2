#include "hosts/browser/xml_http_request.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/body.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

enum class State : uint8_t { Unsent, Opened, HeadersReceived, Loading, Done };

class Request final : public Extends<Request, EventTarget> {
 public:
  using Extends::Extends;

  // Forgets the request that is under way, and its reply.
  void reset() {
    if (arrival != nullptr) JobList::cancel(std::exchange(arrival, nullptr));
    reply = {.status = 0};
    response = Value::empty();
    is_sent = false;
    ++generation_;
  }

  Result<void> enter(Vm& vm, State next) {
    state = next;
    TRY(fire(vm, "readystatechange"));
    return {};
  }

  Result<void> fire_progress(Vm& vm, std::string_view type, size_t size) {
    TRY(dispatch(vm, Event::make(vm, type, 0, kProgressEvent,
                                 {{"lengthComputable", Value::boolean(size > 0)},
                                  {"loaded", Value::number(size)},
                                  {"total", Value::number(size)}})));
    return {};
  }

  // `outcome` is the event: "load", "error", "abort" or "timeout".
  Result<void> finish(Vm& vm, std::string_view outcome) {
    if (outcome != "load") reset();
    const size_t size = reply.body.size();
    is_sent = false;
    TRY(enter(vm, State::Done));
    TRY(fire_progress(vm, outcome, size));
    return fire_progress(vm, "loadend", size);
  }

  // A small reply comes all in one task. A listener may abort it or open another at any point.
  Result<void> receive(Vm& vm, Reply received) {
    const uint32_t generation = generation_;
    reply = std::move(received);
    if (reply.status == 0) return finish(vm, "error");
    if (method == "HEAD") reply.body.clear();
    if (is_async) TRY(enter(vm, State::HeadersReceived));
    if (is_async && generation == generation_ && !reply.body.empty()) TRY(enter(vm, State::Loading));
    if (is_async && generation == generation_ && !reply.body.empty())
      TRY(fire_progress(vm, "progress", reply.body.size()));
    return generation == generation_ ? finish(vm, "load") : Result<void>();
  }

  Result<Reply> ask_network(Vm& vm) const {
    return is_fetchable(url) ? request_url(vm, url, written_url) : Reply{.status = 0};
  }

  Result<Value> printed_form(Vm& vm) override {
    return printed_fields(vm, this, {"readyState", "status", "responseURL"});
  }
  void trace(Marker& marker) override {
    EventTarget::trace(marker);
    marker.mark(arrival);
    marker.mark(response);
  }

  State state = State::Unsent;
  std::string method;
  std::string written_url;
  UrlRecord url;
  std::string response_type;
  uint32_t timeout = 0;
  bool is_async = true;
  bool is_sent = false;
  bool has_credentials = false;
  Task* arrival = nullptr;
  Reply reply{.status = 0};
  Value response = Value::empty();

 private:
  uint32_t generation_ = 0;
};

Result<Value> construct_request(Vm& vm, Arguments args) {
  return vm.make<Request>(TRY(begin_construction(vm, args, kXmlHttpRequest)));
}

Result<Value> open(Vm& vm, Arguments args) {
  Request* request = TRY(receiver<Request>(vm, args));
  const std::string method = ascii_upper_case(TRY(to_utf8(vm, args[0])));
  const std::string written = TRY(to_utf8(vm, args[1]));
  const std::optional<UrlRecord> url = resolve_url(vm, written);
  if (!url) return throw_web_error(vm, "SyntaxError", "Invalid URL");
  request->reset();
  request->method = method;
  request->written_url = written;
  request->url = *url;
  request->is_async = args.size() < 3 || to_boolean(args[2]);
  if (request->state != State::Opened) TRY(request->enter(vm, State::Opened));
  return Value::undefined();
}

Result<Request*> unsent_receiver(Vm& vm, Arguments args) {
  Request* request = TRY(receiver<Request>(vm, args));
  if (request->state == State::Opened && !request->is_sent) return request;
  return throw_web_error(vm, "InvalidStateError", "The object's state must be OPENED.");
}

// The simulated server does not read them.
Result<Value> set_request_header(Vm& vm, Arguments args) {
  TRY(unsent_receiver(vm, args));
  return Value::undefined();
}

// The detail says whether the timeout came first.
Result<void> arrive(Vm& vm, Task& task) {
  auto* request = task.subject.as<Request>();
  request->arrival = nullptr;
  return task.detail.is_true() ? request->finish(vm, "timeout") : request->receive(vm, TRY(request->ask_network(vm)));
}

Result<Value> send(Vm& vm, Arguments args) {
  Request* request = TRY(unsent_receiver(vm, args));
  request->is_sent = true;
  if (request->is_async) TRY(request->fire_progress(vm, "loadstart", 0));
  if (!request->is_sent) return Value::undefined();
  const Reply reply = TRY(request->ask_network(vm));
  if (!request->is_async) {
    if (reply.status == 0)
      return throw_web_error(vm, "NetworkError", format_text("Failed to load '{}'.", request->url.href()));
    vm.meter.advance(time_reply(vm, reply.latency).delay);
    if (vm.is_recording)
      vm.recorder.event("The request is synchronous, so the thread has done nothing but wait for the reply.");
    TRY(request->receive(vm, reply));
    return Value::undefined();
  }
  const Time timeout = request->timeout * kMillisecond;
  WebAgent& agent = WebAgent::of(vm);
  Timing timing = time_reply(vm, reply.latency);
  const bool times_out = timeout > 0 && timeout < timing.delay;
  if (timeout >= reply.latency.earliest && timeout < reply.latency.latest)
    agent.races.offer(timing.cause, times_out ? reply.latency.earliest : reply.latency.latest);
  if (times_out) timing = {timeout, agent.races.cause()};
  request->arrival = Task::make(vm, "XMLHttpRequest", "receive the reply from " + request->written_url, arrive, request,
                                Value::boolean(times_out));
  agent.post_after(TaskSource::Network, request->arrival, timing);
  return Value::undefined();
}

Result<Value> abort(Vm& vm, Arguments args) {
  Request* request = TRY(receiver<Request>(vm, args));
  if (request->is_sent) TRY(request->finish(vm, "abort"));
  if (request->state == State::Done) {
    request->reset();
    request->state = State::Unsent;
  }
  return Value::undefined();
}

Result<Value> get_response_text(Vm& vm, Arguments args) {
  const Request* request = TRY(receiver<Request>(vm, args));
  if (!request->response_type.empty() && request->response_type != "text") {
    return throw_web_error(
        vm, "InvalidStateError",
        format_text("The value is only accessible if the object's 'responseType' is '' or 'text' (was '{}').",
                    request->response_type));
  }
  return decode_body(vm, request->state >= State::Loading ? request->reply.body : "", BodyFormat::Text);
}

Result<Value> get_response(Vm& vm, Arguments args) {
  Request* request = TRY(receiver<Request>(vm, args));
  if (request->response_type.empty() || request->response_type == "text") return get_response_text(vm, args);
  if (request->state != State::Done || request->reply.status == 0) return Value::null();
  if (!request->response.is_empty()) return request->response;
  const Result<Value> decoded = decode_body(
      vm, request->reply.body, request->response_type == "json" ? BodyFormat::Json : BodyFormat::ArrayBuffer);
  if (decoded.threw()) TRY(vm.catch_exception());
  return request->response = decoded.threw() ? Value::null() : decoded.value();
}

// With no argument, all of them.
Result<Value> get_headers(Vm& vm, Arguments args) {
  const Reply reply = TRY(receiver<Request>(vm, args))->reply;
  const std::string length = format_text("{}", reply.body.size());
  if (args.variant() == 0) {
    return vm.string(
        reply.status == 0 ? "" : format_text("content-length: {}\r\ncontent-type: {}\r\n", length, reply.content_type));
  }
  const std::string name = ascii_lower_case(TRY(to_utf8(vm, args[0])));
  if (reply.status == 0 || !has_word("content-length content-type", name)) return Value::null();
  return vm.string(name == "content-type" ? reply.content_type : length);
}

enum class Field : uint8_t { ReadyState, Status, StatusText, Url, ResponseType, Timeout, WithCredentials };

Result<Value> get_field(Vm& vm, Arguments args) {
  const Request* request = TRY(receiver<Request>(vm, args));
  switch (static_cast<Field>(args.variant())) {
    case Field::ReadyState: return Value::integer(static_cast<int32_t>(request->state));
    case Field::Status: return Value::integer(request->reply.status);
    case Field::StatusText: return vm.string(status_text(request->reply.status));
    case Field::Url: return vm.string(request->reply.status != 0 ? request->url.href_without_fragment() : "");
    case Field::ResponseType: return vm.string(request->response_type);
    case Field::Timeout: return Value::number(request->timeout);
    case Field::WithCredentials: break;
  }
  return Value::boolean(request->has_credentials);
}

Result<Value> set_field(Vm& vm, Arguments args) {
  Request* request = TRY(receiver<Request>(vm, args));
  const auto field = static_cast<Field>(args.variant());
  if (field == Field::WithCredentials) request->has_credentials = to_boolean(args[0]);
  if (field == Field::Timeout) request->timeout = TRY(to_uint32(vm, args[0]));
  if (field != Field::ResponseType) return Value::undefined();
  const std::string type = TRY(to_utf8(vm, args[0]));
  if (has_word("blob document", type)) return vm.refuse(format_text("The responseType \"{}\"", type));
  if (type.empty() || has_word("arraybuffer json text", type)) request->response_type = type;
  return Value::undefined();
}

constexpr Member kMembers[] = {
    accessor("readyState", get_field).with(Field::ReadyState),
    accessor("status", get_field).with(Field::Status),
    accessor("statusText", get_field).with(Field::StatusText),
    accessor("responseURL", get_field).with(Field::Url),
    accessor("responseType", get_field, set_field).with(Field::ResponseType),
    accessor("timeout", get_field, set_field).with(Field::Timeout),
    accessor("withCredentials", get_field, set_field).with(Field::WithCredentials),
    accessor("response", get_response),
    accessor("responseText", get_response_text),
    method("abort", abort, 0),
    method("getAllResponseHeaders", get_headers, 0),
    method("getResponseHeader", get_headers, 1).with(true),
    method("open", open, 2),
    method("send", send, 0),
    method("setRequestHeader", set_request_header, 2),
};

}  // namespace

constinit const Builtin kXmlHttpRequestEventTarget = web_interface<surface::kXmlHttpRequestEventTarget>(&kEventTarget);
constinit const Builtin kXmlHttpRequest =
    web_interface<surface::kXmlHttpRequest, kMembers>(&kXmlHttpRequestEventTarget, construct_request);

}  // namespace loopscope
