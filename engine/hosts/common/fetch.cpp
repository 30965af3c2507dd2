#include "hosts/common/fetch.h"

#include "builtins/json.h"
#include "hosts/common/ascii.h"
#include "hosts/common/network.h"
#include "hosts/common/shared_surface.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

bool forbids_body(int status) { return status == 204 || status == 205 || status == 304; }

Body* make_response(Vm& vm, Shape* shape, Headers* headers, int status, String* text, const char* type) {
  return vm.make<Body>(vm, shape, headers,
                       std::initializer_list<NamedValue>{{"status", Value::integer(status)},
                                                         {"ok", Value::boolean(status >= 200 && status < 300)},
                                                         {"statusText", text},
                                                         {"type", vm.string(type)},
                                                         {"url", vm.string("")},
                                                         {"redirected", Value::boolean(false)}});
}

Result<Body*> response_from_options(Vm& vm, Shape* shape, Value options, bool has_content) {
  Headers* headers = TRY(Headers::make(vm, TRY(get_option(vm, options, "headers"))));
  const Value given_status = TRY(get_option(vm, options, "status"));
  const int status = given_status.is_undefined() ? 200 : TRY(to_int32(vm, given_status)) & 0xFFFF;
  const Value text = TRY(get_option(vm, options, "statusText"));
  if (status < 200 || status > 599) {
    return throw_web_error(vm, "RangeError",
                           format_text("The status provided ({}) is outside the range [200, 599].", status),
                           "init[\"status\"] must be in the range of 200 to 599, inclusive.");
  }
  if (has_content && forbids_body(status)) {
    return throw_web_error(vm, "TypeError", "Response with null body status cannot have body",
                           format_text("Response constructor: Invalid response status code {}", status));
  }
  return make_response(vm, shape, headers, status, text.is_undefined() ? vm.string("") : TRY(to_string(vm, text)),
                       "default");
}

Result<Value> construct_response(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kResponse));
  Body* response = TRY(response_from_options(vm, shape, args[1], !args[0].is_nullish()));
  TRY(response->set_content(vm, args[0]));
  return response;
}

Result<Value> response_json(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const Value text = TRY(json_stringify(vm, args[0]));
  if (text.is_undefined()) {
    return throw_web_error(vm, "TypeError", "The data is not JSON serializable", "Value is not JSON serializable");
  }
  Body* response = TRY(response_from_options(vm, vm.shape_of(kResponse), args[1], true));
  TRY(response->set_content(vm, text, "application/json"));
  return response;
}

Result<Value> response_error(Vm& vm, Arguments /*args*/) {
  return make_response(vm, vm.shape_of(kResponse), TRY(Headers::make(vm)), 0, vm.string(""), "error");
}

// An option, or else what the Request that is being copied has, or else undefined.
Result<Value> read_setting(Vm& vm, Arguments args, const char* key) {
  const Value given = TRY(get_option(vm, args[1], key));
  const auto* original = args[0].try_as<Body>();
  return given.is_undefined() && original != nullptr ? original->field(vm, key) : given;
}

Result<std::string> read_method(Vm& vm, Arguments args) {
  const Value given = TRY(read_setting(vm, args, "method"));
  const std::string method = given.is_undefined() ? "GET" : TRY(to_utf8(vm, given));
  const std::string upper = ascii_upper_case(method);
  return has_word("DELETE GET HEAD OPTIONS POST PUT", upper) ? upper : method;
}

Result<Body*> make_request(Vm& vm, Arguments args, Shape* shape) {
  const auto* original = args[0].try_as<Body>();
  String* written = TRY(to_string(vm, original != nullptr ? original->field(vm, "url") : args[0]));
  const std::optional<UrlRecord> url = resolve_url(vm, written->to_utf8());
  if (!url) return throw_web_error(vm, "TypeError", format_text("Failed to parse URL from {}", written));
  const std::string method = TRY(read_method(vm, args));
  auto* request =
      vm.make<Body>(vm, shape, TRY(Headers::make(vm, TRY(read_setting(vm, args, "headers")))),
                    std::initializer_list<NamedValue>{
                        {"url", vm.string(url->href())}, {"written", written}, {"method", vm.string(method)}});
  request->signal = TRY(read_signal(vm, args[1], "RequestInit"));
  if (request->signal == nullptr && original != nullptr) request->signal = original->signal;
  if (original != nullptr && original->has_content()) request->set_bytes(vm, original->bytes());
  TRY(request->set_content(vm, TRY(get_option(vm, args[1], "body"))));
  if (request->has_content() && has_word("GET HEAD", method)) {
    return throw_web_error(vm, "TypeError", "Request with GET/HEAD method cannot have body.");
  }
  return request;
}

Result<Value> construct_request(Vm& vm, Arguments args) {
  Body* request = TRY(make_request(vm, args, TRY(begin_construction(vm, args, kRequest))));
  AbortSignal* signal = AbortSignal::make(vm);
  if (request->signal != nullptr) signal->follow(vm, request->signal);
  request->set_field(vm, "signal", signal);
  return request;
}

Result<Body*> response_from_reply(Vm& vm, const Body& request, const UrlRecord& url, const Reply& reply) {
  Headers* headers = TRY(Headers::make(vm));
  if (url.scheme != "data") TRY(headers->append(vm, {"content-length", format_text("{}", reply.body.size())}));
  TRY(headers->append(vm, {"content-type", reply.content_type}));
  headers->is_immutable = true;
  const std::optional<UrlRecord> page = resolve_url(vm, "");
  const bool is_cors = page && url.is_special() && page->origin() != url.origin();
  Body* response = make_response(vm, vm.shape_of(kResponse), headers, reply.status,
                                 vm.string(status_text(reply.status)), is_cors ? "cors" : "basic");
  response->set_field(vm, "url", vm.string(url.href_without_fragment()));
  if (!forbids_body(reply.status) && !request.field(vm, "method").as_string()->equals("HEAD")) {
    response->set_bytes(vm, reply.body);
  }
  response->signal = request.signal;
  response->is_from_network = true;
  return response;
}

// The subject is the promise, and the detail the response, or undefined for a network error.
Result<void> receive_reply(Vm& vm, Task& task) {
  auto* promise = task.subject.as<Promise>();
  if (task.detail.is_object()) return promise->resolve(vm, task.detail);
  promise->reject(vm, ErrorObject::make(vm, kTypeError, is_node(vm) ? "fetch failed" : "Failed to fetch"));
  return {};
}

Result<void> abort_fetch(Vm& vm, Task& step) {
  auto* arrival = step.subject.as<Task>();
  if (arrival->list() == nullptr) return {};
  JobList::cancel(arrival);
  arrival->subject.as<Promise>()->reject(vm, step.detail.as<AbortSignal>()->reason());
  return {};
}

constexpr Member kRequestMembers[] = {body_field("method"), body_field("signal")};
constexpr Member kResponseMembers[] = {body_field("type"), body_field("redirected"), body_field("status"),
                                       body_field("ok"), body_field("statusText")};
constexpr Member kResponseStatics[] = {method("error", response_error, 0), method("json", response_json, 1)};

}  // namespace

constinit const Builtin kRequest =
    web_interface<surface::kRequest, kBodyMembers, kRequestMembers>(nullptr, construct_request);
constinit const Builtin kResponse = web_interface<surface::kResponse, kBodyMembers, kResponseMembers>(
    nullptr, construct_response, kStaticsOf<surface::kResponse, kResponseStatics>);

namespace {

Result<Value> start_fetch(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const Body* request = TRY(make_request(vm, args, vm.shape_of(kRequest)));
  AbortSignal* signal = request->signal;
  if (signal != nullptr && signal->is_aborted()) return vm.rethrow(signal->reason());

  const std::string written = request->field(vm, "written").as_string()->to_utf8();
  const UrlRecord url = resolve_url(vm, written).value_or(UrlRecord());
  Promise* promise = Promise::make(vm);
  Task* arrival = Task::make(vm, "fetch", "receive the reply from " + written, receive_reply, promise);
  TimeWindow latency;
  if (is_fetchable(url)) {
    const Reply reply = TRY(request_url(vm, url, written));
    arrival->detail = TRY(response_from_reply(vm, *request, url, reply));
    latency = reply.latency;
  }
  WebAgent::of(vm).post_after(TaskSource::Network, arrival, time_reply(vm, latency));
  if (signal != nullptr) signal->add_abort_step(vm, vm.make<Task>("", abort_fetch, Value::internal(arrival), signal));
  return promise;
}

Result<void> pass_on_failure(Vm& vm, Task& task) {
  task.subject.as<Promise>()->reject(vm, task.detail);
  return {};
}

}  // namespace

// Node's is an async function around another promise, so a bad request is rejected a microtask later.
Result<Value> fetch(Vm& vm, Arguments args) {
  const Result<Value> started = start_fetch(vm, args);
  if (!started.threw()) return started;
  if (!is_node(vm)) return reject_with_exception(vm);
  const Value error = TRY(vm.catch_exception());
  Promise* promise = Promise::make(vm);
  vm.microtasks.push(Task::make(vm, "fetch", "pass on the failure", pass_on_failure, promise, error));
  return promise;
}

}  // namespace loopscope
