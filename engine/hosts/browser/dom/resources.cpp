#include "hosts/browser/dom/resources.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/scripts.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// A failure has the status 0.
Result<Reply> request_source(Vm& vm, const std::string& source) {
  const std::optional<UrlRecord> url = source.empty() ? std::nullopt : resolve_url(vm, source);
  return url && is_fetchable(*url) ? request_url(vm, *url, source) : Reply{.status = 0};
}

Result<void> start_loading(Vm& vm, Element* element, Task* task) {
  const Reply reply = TRY(request_source(vm, task->detail.as_string()->to_utf8()));
  BrowserAgent& agent = BrowserAgent::of(vm);
  if (element->pending_load != nullptr) {
    JobList::cancel(element->pending_load);
  } else {
    PageLoader::of(vm).add_pending_resource();
  }
  element->pending_load = task;
  agent.post_after(TaskSource::Network, task, time_reply(vm, reply.latency));
  return {};
}

Result<void> finish_loading(Vm& vm, Element* element, bool is_ok) {
  const bool was_pending = std::exchange(element->pending_load, nullptr) != nullptr;
  TRY(element->fire(vm, is_ok ? "load" : "error"));
  return was_pending ? PageLoader::of(vm).finish_pending_resource() : Result<void>();
}

// The subject of these two is the element, and the detail what its `src` was.
Result<void> receive_image(Vm& vm, Task& task) {
  return finish_loading(vm, task.subject.as<Element>(),
                        TRY(request_source(vm, task.detail.as_string()->to_utf8())).is_ok());
}

Result<void> receive_script(Vm& vm, Task& task) {
  auto* element = task.subject.as<Element>();
  const Reply reply = TRY(request_source(vm, task.detail.as_string()->to_utf8()));
  if (reply.is_ok() && !reply.is_placeholder) {
    const bool is_module = TRY(script_kind(vm, *element)) == ScriptKind::Module;
    TRY(run_script_text(vm, element, reply.file_name, to_utf16(reply.body), is_module));
  }
  return finish_loading(vm, element, reply.is_ok());
}

Result<void> run_inline_module(Vm& vm, Task& task) {
  return run_script_text(vm, task.subject.as<Element>(), "script", task.detail.as_string()->to_utf16(), true);
}

// https://html.spec.whatwg.org/#prepare-the-script-element, for one that a program has put into the page.
Result<void> prepare_script(Vm& vm, Element* script) {
  if (script->has_started || !script->is_connected) return {};
  const Page* page = document_of(vm, script)->active_page();
  if (page == nullptr) return {};
  const RealmScope scope(vm, page->realm);
  String* text = TRY(script->text_content(vm));
  const ScriptKind kind = TRY(script_kind(vm, *script));
  if (kind == ScriptKind::Data || (!script->has_attribute("src") && text->length() == 0)) return {};
  script->has_started = true;
  if (script->has_attribute("src")) return fetch_script(vm, script);
  if (kind == ScriptKind::Classic) return run_script_text(vm, script, "script", text->to_utf16(), false);
  BrowserAgent::of(vm).queue_task(Queue::Page,
                                  Task::make(vm, "<script>", "run a module", run_inline_module, script, text));
  return {};
}

Task* make_load_task(Vm& vm, const char* origin, Element* element, Task::Steps steps) {
  return Task::make(vm, origin, "load " + element->attribute("src"), steps, element,
                    element->attribute_or("src", vm.string("")));
}

Result<Value> construct_image(Vm& vm, Arguments args) {
  TRY(begin_construction(vm, args, kHtmlImageElement));
  Element* image = Element::make(vm, "img");
  if (args.size() > 0) TRY(image->set_attribute(vm, "width", TRY(to_string(vm, args[0]))));
  if (args.size() > 1) TRY(image->set_attribute(vm, "height", TRY(to_string(vm, args[1]))));
  return image;
}

Result<Value> get_complete(Vm& vm, Arguments args) {
  return Value::boolean(TRY(receiver<Element>(vm, args))->pending_load == nullptr);
}

Result<Value> get_size(Vm& vm, Arguments args) {
  const Value given = TRY(receiver<Element>(vm, args))->attribute_or(member_name(args), Value::undefined());
  if (given.is_undefined()) return vm.refuse(format_text("Layout (an image's {})", member_name(args)));
  return Value::number(TRY(to_uint32(vm, given)));
}

constexpr Member kImageMembers[] = {accessor("complete", get_complete), accessor("width", get_size, set_reflected),
                                    accessor("height", get_size, set_reflected)};
constexpr Member kScriptMembers[] = {
    accessor("text", get_text_content, put_text_content), accessor("textContent", get_text_content, put_text_content),
    accessor("innerText", get_text_content, put_text_content), reflected_flag("async")};

}  // namespace

constinit const Builtin kHtmlImageElement = web_interface<surface::kHtmlImageElement, kImageMembers>(&kHtmlElement);
constinit const Builtin kHtmlScriptElement = web_interface<surface::kHtmlScriptElement, kScriptMembers>(&kHtmlElement);

bool acts_when_connected(const Element& element) { return has_word("iframe link script", element.tag); }

Result<void> element_connected(Vm& vm, Element* element) {
  if (element->tag == "script") return prepare_script(vm, element);
  if (element->tag == "iframe") return iframe_connected(vm, element);
  const bool is_awaited = element->listens_for("load") || element->listens_for("error");
  return is_awaited ? vm.refuse("Loading a style sheet") : Result<void>();
}

Result<void> source_changed(Vm& vm, Element* element) {
  if (element->tag == "script") return prepare_script(vm, element);
  if (element->tag != "img" || !element->has_attribute("src")) return {};
  return start_loading(vm, element, make_load_task(vm, "<img>", element, receive_image));
}

Result<ScriptKind> script_kind(Vm& vm, const Element& script) {
  const std::string type = ascii_lower_case(trim_ascii_spaces(script.attribute("type")));
  if (type == "importmap") return vm.refuse("An import map");
  if (type == "module") return ScriptKind::Module;
  const bool is_classic = type.empty() || type.ends_with("/javascript") || type.ends_with("/ecmascript");
  return is_classic && !script.has_attribute("nomodule") ? ScriptKind::Classic : ScriptKind::Data;
}

Task* make_fetched_script_task(Vm& vm, Element* script) {
  return make_load_task(vm, "<script>", script, receive_script);
}

Result<void> fetch_script(Vm& vm, Element* script) {
  return start_loading(vm, script, make_fetched_script_task(vm, script));
}

Value make_image_constructor(Vm& vm, Object* /*holder*/) {
  NativeFunction* constructor = NativeFunction::make(vm, "Image", 0, construct_image);
  constructor->allow_new();
  constructor->define(vm, vm.names.prototype, vm.prototype_of(kHtmlImageElement), 0);
  return constructor;
}

}  // namespace loopscope
