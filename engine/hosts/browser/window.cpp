#include "hosts/browser/window.h"

#include "builtins/globals.h"
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/scheduler.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/console.h"
#include "hosts/common/structured_clone.h"
#include "hosts/common/url_record.h"
#include "hosts/hosts.h"

namespace loopscope {
namespace {

constinit const Builtin kWindow = web_interface<surface::kWindow>(&kEventTarget);

Value the_window(Vm& vm, Object* /*holder*/) { return vm.global(); }
Value the_origin(Vm& vm, Object* /*holder*/) { return vm.string(kPageUrl.substr(0, kPageUrl.size() - 1)); }
Value null_value(Vm& /*vm*/, Object* /*holder*/) { return Value::null(); }

template <bool kFlag>
Value flag_value(Vm& /*vm*/, Object* /*holder*/) {
  return Value::boolean(kFlag);
}

template <const Builtin& kInterface>
Value make_singleton(Vm& vm, Object* /*holder*/) {
  return vm.make<HostObject>(vm.shape_of(kInterface));
}

Result<Value> get_text(Vm& vm, Arguments args) {
  String* text = window_of(vm)->texts[args.variant()];
  return text != nullptr ? text : vm.string("");
}

Result<Value> set_text(Vm& vm, Arguments args) {
  window_of(vm)->texts[args.variant()] = TRY(to_string(vm, args[0]));
  return Value::undefined();
}

Result<Value> get_event(Vm& vm, Arguments /*args*/) {
  return Value::object_or_undefined(WebAgent::of(vm).current_event);
}

// https://webidl.spec.whatwg.org/#Replaceable
Result<Value> replace(Vm& vm, Arguments args) {
  TRY(create_data_property(vm, vm.global(), vm.key(member_name(args)), args[0]));
  return Value::undefined();
}

Result<Value> alert(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(Agent::of(vm).print(OutputKind::Log, args.size() == 0 ? "" : TRY(to_utf8(vm, args[0]))));
  return Value::undefined();
}

Result<Value> report_error(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(BrowserAgent::of(vm).errors.report_exception(args[0], vm.current_place()));
  return Value::undefined();
}

Result<void> deliver_message(Vm& vm, Task& task) {
  TRY(window_of(vm)->dispatch(vm, task.subject.as<Event>()));
  return {};
}

// https://html.spec.whatwg.org/#window-post-message-steps
Result<Value> post_message(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  const bool has_options = args[1].is_object() || args[1].is_nullish();
  const Value given_origin = has_options ? TRY(read_option(vm, args[1], "targetOrigin")) : args[1];
  const std::string target = given_origin.is_undefined() ? "/" : TRY(to_utf8(vm, given_origin));
  const std::optional<UrlRecord> url = parse_url(target == "*" || target == "/" ? kPageUrl : target);
  if (!url) {
    return throw_web_error(vm, "SyntaxError",
                           format_text("Invalid target origin '{}' in a call to 'postMessage'.", target));
  }
  const Cloned message = TRY(clone_value(vm, args[0], has_options ? args[1] : args[2]));
  if (url->origin() + '/' != kPageUrl) return Value::undefined();
  Event* event = Event::make(vm, "message", 0, kMessageEvent,
                             {{"data", message.value},
                              {"ports", message.ports},
                              {"origin", vm.string(url->origin())},
                              {"source", vm.global()}});
  Task* task = Task::make(vm, "postMessage", "deliver a message", deliver_message, event);
  task->callback = window_of(vm)->first_callback(vm, "message");
  BrowserAgent::of(vm).queue_task(Queue::Message, task);
  return Value::undefined();
}

constexpr Attributes kUnforgeable = kEnumerable;
constexpr Attributes kReadOnly = kEnumerable | kConfigurable;

constexpr Member kProperties[] = {
    made("window", the_window).with_attributes(kUnforgeable),
    made("self", the_window),
    accessor("name", get_text, set_text),
    accessor("status", get_text, set_text).with(1),
    made("closed", flag_value<false>).with_attributes(kReadOnly),
    made("frames", the_window),
    web_constant("length", 0).with_attributes(kDefaultAttributes),
    made("top", the_window).with_attributes(kUnforgeable),
    made("opener", null_value),
    made("parent", the_window),
    made("frameElement", null_value).with_attributes(kReadOnly),
    made("origin", the_origin),
    accessor("event", get_event, replace),
    made("isSecureContext", flag_value<true>).with_attributes(kReadOnly),
    made("crossOriginIsolated", flag_value<false>).with_attributes(kReadOnly),
    made("scheduler", make_singleton<kScheduler>),
    method("alert", alert, 0),
    method("postMessage", post_message, 1),
    method("reportError", report_error, 1),
};

constexpr Member kInterfaces[] = {
    made("console", make_console),
    builtin_member("IdleDeadline", kIdleDeadline),
    builtin_member("Scheduler", kScheduler),
    builtin_member("TaskController", kTaskController),
    builtin_member("TaskSignal", kTaskSignal),
    builtin_member("Window", kWindow),
};

}  // namespace

void Window::trace(Marker& marker) {
  EventTarget::trace(marker);
  for (const String* text : texts) marker.mark(text);
}

void install_window(Vm& vm) {
  auto* window = vm.make<Window>(vm.shape_of(kWindow));
  vm.realm.global = window;
  install_language_globals(vm);
  install_web_globals(vm);
  for (const Members interfaces : {Members(kInterfaces), kEventInterfaces}) install(vm, window, interfaces);
  for (const Members members : {Members(kProperties), kWindowTimerFunctions, kAnimationFrameFunctions, kIdleFunctions,
                                Members(surface::kGlobals)}) {
    install(vm, window, members, nullptr, true);
  }
}

bool browser_has_global(std::string_view name) {
  const Members globals = surface::kGlobals;
  if (std::ranges::any_of(globals, [&](const Member& member) { return name == member.key; })) return !name.empty();
  return std::ranges::any_of(split_at_any(globals.back().text, " *"),
                             [&](std::string_view signed_name) { return signed_name.substr(1) == name; });
}

}  // namespace loopscope
