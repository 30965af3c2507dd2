#include "hosts/browser/window.h"

#include "builtins/globals.h"
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/handler_attribute.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/newer_builtins.h"
#include "hosts/browser/scheduler.h"
#include "hosts/browser/storage.h"
#include "hosts/browser/surface.h"
#include "hosts/browser/worker.h"
#include "hosts/browser/xml_http_request.h"
#include "hosts/common/ascii.h"
#include "hosts/common/blob.h"
#include "hosts/common/console.h"
#include "hosts/common/structured_clone.h"
#include "hosts/common/url_record.h"
#include "hosts/hosts.h"

namespace loopscope {
namespace {

// https://html.spec.whatwg.org/#named-access-on-the-window-object: an element's id is also a global.
class WindowProperties final : public WithItems<HostObject> {
 public:
  using WithItems::WithItems;

  Result<Value> item(Vm& vm, PropertyKey key) override {
    const RealmScope scope(vm, realm_of_object(vm, prototype()));
    if (!Page::of(vm).has_document() || has_ordinary_property(prototype(), key)) return Value::empty();
    TRY(vm.spend(300 + Page::of(vm).frames.size()));
    for (const FramePage* frame : Page::of(vm).frames) {
      const String* name = frame->window()->texts[0];
      if (name->length() > 0 && name->to_utf8() == key_text(key)) return frame->window();
    }
    NodeCollection* named =
        NodeCollection::make_live(vm, kHtmlCollection, Page::of(vm).document(), gather, key_text(key));
    const ValueList* elements = TRY(named->nodes(vm));
    if (elements->empty()) return Value::empty();
    return elements->size() == 1 ? elements->at(0) : named;
  }

 private:
  static Result<ValueList*> gather(Vm& vm, Node* root, std::string_view name) {
    return find_elements(vm, root, [&](Element* element) {
      if (element->attributes.empty() || name.empty()) return false;
      return element->attribute("id") == name ||
             (element->attribute("name") == name && has_word("form img", element->tag));
    });
  }
};

constexpr Builtin describe_window() {
  Builtin interface = web_interface<surface::kWindow>(&kEventTarget);
  interface.make_prototype = [](Vm& vm, Shape* shape) {
    return Object::make(vm, vm.make<WindowProperties>(vm, shape));
  };
  return interface;
}

constinit const Builtin kWindow = describe_window();

constexpr const char* kNavigatorTexts[] = {
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36", "en-US"};
Result<Value> get_navigator_text(Vm& vm, Arguments args) { return vm.string(kNavigatorTexts[args.variant()]); }
Result<Value> get_true(Vm& /*vm*/, Arguments /*args*/) { return Value::boolean(true); }

Result<Value> get_core_count(Vm& /*vm*/, Arguments /*args*/) { return Value::integer(4); }

constexpr Member kNavigatorMembers[] = {
    accessor("userAgent", get_navigator_text), accessor("language", get_navigator_text).with(1),
    accessor("onLine", get_true), accessor("cookieEnabled", get_true), accessor("hardwareConcurrency", get_core_count)};
constinit const Builtin kNavigator = web_interface<surface::kNavigator, kNavigatorMembers>();

Value the_document(Vm& vm, Object* /*holder*/) { return Page::of(vm).document(); }
Value the_window(Vm& vm, Object* /*holder*/) { return vm.global(); }
Value the_top(Vm& vm, Object* /*holder*/) { return Page::top(vm).window(); }
Value the_parent(Vm& vm, Object* /*holder*/) {
  return FramePage::of(vm) != nullptr ? FramePage::of(vm)->parent.window() : vm.global();
}
Value the_frame_element(Vm& vm, Object* /*holder*/) {
  return FramePage::of(vm) != nullptr ? FramePage::of(vm)->element : Value::null();
}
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

Result<Value> get_frame_count(Vm& vm, Arguments /*args*/) { return Value::number(Page::of(vm).frames.size()); }

Result<Value> get_event(Vm& vm, Arguments /*args*/) {
  return Value::object_or_undefined(WebAgent::of(vm).current_event);
}

// https://webidl.spec.whatwg.org/#Replaceable
Result<Value> replace(Vm& vm, Arguments args) {
  TRY(create_data_property(vm, vm.global(), vm.key(member_name(args)), args[0]));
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

// https://html.spec.whatwg.org/#incumbent
Object* calling_window(Vm& vm) {
  const std::span<Frame> frames = vm.stack.frames();
  const auto caller =
      std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return frame.code != nullptr; });
  return (caller != frames.rend() ? caller->code->realm : vm.realms.front().get())->global;
}

// https://html.spec.whatwg.org/#window-post-message-steps
Result<Value> post_message(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  const bool has_options = args[1].is_object() || args[1].is_nullish();
  const Value given_origin = has_options ? TRY(get_option(vm, args[1], "targetOrigin")) : args[1];
  const std::string target = given_origin.is_undefined() ? "/" : TRY(to_utf8(vm, given_origin));
  const std::optional<UrlRecord> url = parse_url(target == "*" || target == "/" ? kPageUrl : target);
  if (!url) {
    return throw_web_error(vm, "SyntaxError",
                           format_text("Invalid target origin '{}' in a call to 'postMessage'.", target));
  }
  const Cloned message = TRY(clone_value(vm, args[0], has_options ? args[1] : args[2]));
  if (url->origin() + '/' != kPageUrl || is_closed(vm, *vm.realm)) return Value::undefined();
  Event* event = Event::make(vm, "message", 0, kMessageEvent,
                             {{"data", message.value},
                              {"ports", message.ports},
                              {"origin", vm.string(url->origin())},
                              {"source", calling_window(vm)}});
  Task* task = Task::make(vm, "postMessage", "deliver a message", deliver_message, event);
  task->callback = window_of(vm)->first_callback("message");
  BrowserAgent::of(vm).queue_task(Queue::Message, task);
  return Value::undefined();
}

constexpr Attributes kUnforgeable = kEnumerable;
constexpr Attributes kReadOnly = kEnumerable | kConfigurable;

constexpr Member kCommonProperties[] = {
    made("navigator", make_singleton<kNavigator>).with_attributes(kReadOnly),
    made("origin", the_origin),
    made("isSecureContext", flag_value<true>).with_attributes(kReadOnly),
    made("crossOriginIsolated", flag_value<false>).with_attributes(kReadOnly),
    made("scheduler", make_singleton<kScheduler>),
    method("reportError", report_error, 1),
};

constexpr Member kCommonInterfaces[] = {
    made("console", make_console),
    builtin_member("Scheduler", kScheduler),
    builtin_member("TaskController", kTaskController),
    builtin_member("TaskSignal", kTaskSignal),
    builtin_member("XMLHttpRequest", kXmlHttpRequest),
    builtin_member("XMLHttpRequestEventTarget", kXmlHttpRequestEventTarget),
    builtin_member("Blob", kBlob),
    builtin_member("Worker", kWorker),
};

constexpr Member kProperties[] = {
    made("window", the_window).with_attributes(kUnforgeable),
    made("self", the_window),
    made("document", the_document).with_attributes(kUnforgeable),
    accessor("location", get_location, set_location).with_attributes(kUnforgeable),
    made("history", make_singleton<kHistory>).with_attributes(kReadOnly),
    made("localStorage", [](Vm& vm, Object*) { return make_storage(vm, false); }).with_attributes(kReadOnly),
    made("sessionStorage", [](Vm& vm, Object*) { return make_storage(vm, true); }).with_attributes(kReadOnly),
    accessor("name", get_text, set_text),
    accessor("status", get_text, set_text).with(1),
    made("closed", flag_value<false>).with_attributes(kReadOnly),
    made("frames", the_window),
    accessor("length", get_frame_count, replace),
    made("top", the_top).with_attributes(kUnforgeable),
    made("opener", null_value),
    made("parent", the_parent),
    made("frameElement", the_frame_element).with_attributes(kReadOnly),
    accessor("event", get_event, replace),

    method("postMessage", post_message, 1),
};

constexpr Member kInterfaces[] = {
    builtin_member("IdleDeadline", kIdleDeadline), builtin_member("History", kHistory),
    builtin_member("Location", kLocation),         builtin_member("Navigator", kNavigator),
    builtin_member("Storage", kStorage),           builtin_member("Window", kWindow),
};

}  // namespace

Result<Value> Window::compile_handler(Vm& vm, PropertyKey type, String* text) {
  const RealmScope scope(vm, shape()->realm);
  return compile_handler_attribute(vm, nullptr, type, text);
}

void Window::trace(Marker& marker) {
  EventTarget::trace(marker);
  for (const String* text : texts) marker.mark(text);
}

void Window::move_out(Vm& vm) {
  auto* copy = vm.make<Window>(vm, prototype()->instance_shape(vm));
  Realm* old_realm = copy->shape()->realm = shape()->realm;
  old_realm->global = copy;
  copy->texts = texts;
  copy->has_all_names_ = std::exchange(has_all_names_, false);
  for (uint32_t slot = 0; slot < shape()->count(); ++slot) {
    const ShapeEntry entry = shape()->entries()[slot];
    if (entry.is_deleted()) continue;
    copy->define(vm, entry.key, slots()[slot], entry.attributes);
    remove_slot(vm, slot);
  }
  compact_slots(vm);
  remove_all_listeners();
  shape()->set_prototype(vm.prototype_of(kWindow));
  shape()->realm = vm.realm;
}

void Window::detach(Vm& vm) {
  for (const char* name : {"top", "parent", "frameElement", "localStorage", "sessionStorage"})
    define(vm, vm.key(name), Value::null(), kReadOnly);
  define(vm, vm.key("closed"), Value::boolean(true), kReadOnly);
}

void install_common_globals(Vm& vm) {
  install_language_globals(vm);
  install_newer_builtins(vm);
  install_web_globals(vm);
  install(vm, vm.global(), kCommonInterfaces);
  for (const Members members : {Members(kCommonProperties), kWindowTimerFunctions})
    install(vm, vm.global(), members, nullptr, true);
}

void install_window(Vm& vm, Window* window) {
  if (window != nullptr) window->move_out(vm);
  if (window == nullptr) window = vm.make<Window>(vm, vm.shape_of(kWindow));
  vm.realm->global = window;
  install_common_globals(vm);
  for (const Members interfaces : {Members(kInterfaces), kEventInterfaces, kDomInterfaces})
    install(vm, window, interfaces);
  for (const Members members : {Members(kProperties), kAnimationFrameFunctions, kIdleFunctions, kDialogFunctions}) {
    install(vm, window, members, nullptr, true);
  }
}

}  // namespace loopscope
