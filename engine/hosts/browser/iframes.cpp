#include "hosts/browser/iframes.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/console.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr Time kTimeToOpen = kMillisecond;
// The browser's own process takes part in each navigation, even to markup that is there already.
constexpr TimeWindow kTimeToNavigate = {5 * kMillisecond, 15 * kMillisecond, 30 * kMillisecond};
constexpr uint32_t kDeepestNesting = 32;
constexpr std::string_view kBlankUrl = "about:blank";
constexpr std::string_view kSourceUrl = "about:srcdoc";

void set_url(Page& page, std::string_view url) { page.history.add({parse_url(url).value_or(UrlRecord())}, true); }

// Drops the tasks of the current realm. Its promise jobs still run.
Result<void> cancel_tasks(Vm& vm) {
  for (const JobList* list : vm.progress.lists) {
    if (list->info().is_drained) continue;
    vm.meter.spend(list->size());
    for (Job* next = list->front(); next != nullptr;) {
      Job* job = std::exchange(next, next->next());
      if (job->realm != vm.realm) continue;
      if (std::string_view(job->label().origin) == "fetch") return vm.refuse("Closing an iframe's page during a fetch");
      JobList::cancel(job);
    }
  }
  return {};
}

// https://html.spec.whatwg.org/#unload-a-document
Result<void> close_page(Vm& vm, FramePage& page) {
  const RealmScope scope(vm, page.realm);
  const RootScope roots(vm.heap);
  if (!std::exchange(page.is_unloading, true)) {
    TRY(page.window()->dispatch(
        vm, Event::make(vm, "pagehide", Event::kBubbles | Event::kCancelable, kPageTransitionEvent)));
    if (page.has_document()) TRY(page.document()->fire(vm, "visibilitychange", Event::kBubbles));
    TRY(page.window()->fire(vm, "unload"));
  }
  while (!page.frames.empty()) TRY(iframe_disconnected(vm, page.frames.front()->element));
  if (std::exchange(page.is_closed, true)) return {};
  Console::of(vm).send = [](Vm&, OutputKind, std::string_view) { return Result<void>(); };
  return cancel_tasks(vm);
}

// The window of an earlier page goes on as the new one's, as a WindowProxy would.
Result<FramePage*> open_page(Vm& vm, Element* iframe, Page& parent) {
  constexpr uint64_t kWork = 100'000;
  vm.meter.spend(kWork);
  vm.meter.advance(kTimeToOpen);
  BrowserAgent& agent = BrowserAgent::of(vm);
  FramePage* earlier = iframe->content;
  const RealmScope scope(vm, TRY(vm.add_realm(earlier != nullptr ? earlier->realm->name
                                                                 : format_text("iframe {}", ++agent.iframe_count))));
  FramePage* page = agent.frame_pages.emplace_back(std::make_unique<FramePage>(vm, iframe, parent)).get();
  iframe->content = page;
  if (earlier == nullptr) {
    parent.frames.push_back(page);
    install_window(vm);
    page->window()->texts[0] = vm.string(iframe->attribute("name"));
  } else {
    *std::ranges::find(parent.frames, earlier) = earlier->successor = page;
    page->delays_parent = std::exchange(earlier->delays_parent, false);
    install_window(vm, earlier->window());
  }
  return page;
}

// Null if the iframe has been removed meanwhile.
Result<FramePage*> replace_page(Vm& vm, FramePage& page) {
  TRY(close_page(vm, page));
  return page.element->content == &page ? open_page(vm, page.element, page.parent) : nullptr;
}

// The subject is the URL, and the detail the markup.
Result<void> commit_navigation(Vm& vm, Task& task) {
  FramePage* page = FramePage::of(vm);
  page->navigation = nullptr;
  if (!std::exchange(page->is_stand_in, false)) page = TRY(replace_page(vm, *page));
  if (page == nullptr) return {};
  const RealmScope scope(vm, page->realm);
  while (!page->frames.empty()) TRY(iframe_disconnected(vm, page->frames.front()->element));
  const std::string url = task.subject.as_string()->to_utf8();
  set_url(*page, url);
  const bool is_inline = url.starts_with("about:");
  const std::string name = url.starts_with(kPageUrl) ? percent_decode(page->history.url().path.substr(1)) : url;
  return page->loader.load_frame(vm.add_source(name, task.detail.as_string()->to_utf16()), is_inline);
}

Result<void> begin_navigation(Vm& vm, FramePage& page, const std::string& url, String* markup,
                              const TimeWindow& latency = {}) {
  const RealmScope scope(vm, page.realm);
  if (!page.is_unloading && !std::exchange(page.is_leaving, true)) {
    TRY(page.window()->fire(vm, "beforeunload", Event::kCancelable));
    page.is_leaving = false;
  }
  if (page.is_unloading) return {};
  if (page.navigation != nullptr) JobList::cancel(page.navigation);
  if (!std::exchange(page.delays_parent, true)) PageLoader::of(vm, page.parent).add_pending_resource();
  const std::string_view shown = std::string_view(url).substr(url.starts_with(kPageUrl) ? kPageUrl.size() : 0);
  page.navigation = Task::make(vm, "<iframe>", format_text("load {}", url == kSourceUrl ? "the srcdoc" : shown),
                               commit_navigation, vm.string(url), markup);
  const TimeWindow window{kTimeToNavigate.earliest + latency.earliest, kTimeToNavigate.usual + latency.usual,
                          kTimeToNavigate.latest + latency.latest};
  BrowserAgent::of(vm).post_after(TaskSource::Network, page.navigation, time_reply(vm, window));
  return {};
}

bool is_blank(std::string_view address) { return trim_ascii_spaces(address).empty() || address == kBlankUrl; }

// https://html.spec.whatwg.org/#process-the-iframe-attributes
Result<void> follow_attributes(Vm& vm, FramePage& page) {
  const RealmScope scope(vm, page.parent.realm);
  const Attribute* markup = page.element->find_attribute("srcdoc");
  if (markup == nullptr) return navigate_iframe(vm, page, page.element->attribute("src"));
  return begin_navigation(vm, page, std::string(kSourceUrl), vm.heap.keep(markup->value));
}

Result<void> check_supported(Vm& vm, const Element& iframe, Page& parent) {
  const std::string sandbox = iframe.attribute("sandbox");
  if (iframe.has_attribute("sandbox") &&
      !(has_word(sandbox, "allow-same-origin") && has_word(sandbox, "allow-scripts")))
    return vm.refuse("A sandboxed iframe");
  if (iframe.attribute("loading") == "lazy") return vm.refuse("An iframe that loads lazily");
  uint32_t depth = 1;
  for (FramePage* above = parent.frame(); above != nullptr; above = above->parent.frame()) ++depth;
  if (depth > kDeepestNesting) return vm.refuse(format_text("Nesting iframes more than {} deep", kDeepestNesting));
  return {};
}

// The variant says whether it gives the window's document.
Result<Value> get_content(Vm& vm, Arguments args) {
  FramePage* page = TRY(receiver<Element>(vm, args))->content;
  if (page == nullptr) return Value::null();
  return args.variant() != 0 ? static_cast<Object*>(page->document()) : page->window();
}

constexpr Member kIframeMembers[] = {accessor("contentWindow", get_content),
                                     accessor("contentDocument", get_content).with(true)};

}  // namespace

constinit const Builtin kHtmlIFrameElement = web_interface<surface::kHtmlIFrameElement, kIframeMembers>(&kHtmlElement);

FramePage::FramePage(Vm& vm, Element* element, Page& parent)
    : Page(vm), element(element), parent(parent), loader(vm), modules(vm, Agent::of(vm).options), start_time(vm.now()) {
  set_url(*this, kBlankUrl);
  loader.skip_loading();
}

FramePage* FramePage::of(Vm& vm) { return vm.has_several_realms ? Page::of(vm).frame() : nullptr; }

Result<void> FramePage::fire_load_at_element() {
  if (is_closed || is_load_muted) return {};
  const RealmScope scope(vm, parent.realm);
  is_firing_load = true;
  const Result<bool> result = element->fire(vm, "load");
  is_firing_load = false;
  TRY(result);
  return {};
}

Result<void> FramePage::stop_delaying_parent() {
  if (!delays_parent || (navigation != nullptr && !is_closed)) return {};
  delays_parent = false;
  const RealmScope scope(vm, parent.realm);
  return loopscope::is_closed(vm, *parent.realm) ? Result<void>() : PageLoader::of(vm).finish_pending_resource();
}

void FramePage::trace(Marker& marker) {
  Page::trace(marker);
  marker.mark(element);
  marker.mark(navigation);
}

bool is_closed(Vm& vm, const Realm& realm) { return realm.index > 0 && Page::of(vm, realm).frame()->is_closed; }

Result<Value> call_callback(Vm& vm, Value callback, Value this_value, std::span<const Value> arguments) {
  if (!vm.has_several_realms) return call(vm, callback, this_value, arguments);
  const RealmScope scope(vm, realm_of_function(vm, callback));
  if (is_closed(vm, *vm.realm)) return Value::undefined();
  const Result<Value> result = call(vm, callback, this_value, arguments);
  if (!result.threw()) return result;
  TRY(vm.host.report_exception(TRY(vm.catch_exception())));
  return Value::undefined();
}

Result<void> iframe_connected(Vm& vm, Element* iframe) {
  if (!iframe->is_connected || iframe->is_svg || iframe->has_started || iframe->content != nullptr) return {};
  Page* parent = document_of(vm, iframe)->active_page();
  if (parent == nullptr) return {};
  TRY(check_supported(vm, *iframe, *parent));
  FramePage* page = TRY(open_page(vm, iframe, *parent));
  // Chromium has an empty iframe loaded at once.
  if (!iframe->has_attribute("srcdoc") && is_blank(iframe->attribute("src"))) return page->fire_load_at_element();
  page->is_stand_in = true;
  return follow_attributes(vm, *page);
}

Result<void> iframe_disconnected(Vm& vm, Element* iframe) {
  FramePage* page = iframe->content;
  if (page == nullptr) return {};
  TRY(close_page(vm, *page));
  if (iframe->content != page) return {};
  iframe->content = nullptr;
  std::erase(page->parent.frames, page);
  page->window()->detach(vm);
  return page->stop_delaying_parent();
}

Result<void> iframe_attribute_changed(Vm& vm, Element* iframe, std::string_view name) {
  const bool navigates = name == "srcdoc" || (name == "src" && !iframe->has_attribute("srcdoc"));
  if (!navigates || iframe->content == nullptr) return {};
  TRY(check_supported(vm, *iframe, iframe->content->parent));
  return follow_attributes(vm, *iframe->content);
}

Result<void> navigate_iframe(Vm& vm, FramePage& page, const std::string& address) {
  if (is_blank(address)) return begin_navigation(vm, page, std::string(kBlankUrl), vm.string(""));
  const std::optional<UrlRecord> url = resolve_url(vm, address);
  if (!url || !is_fetchable(*url) || url->scheme == "data")
    return vm.refuse(format_text("An iframe with a {} URL", url ? url->scheme + ":" : "malformed"));
  if (url->is_special() && !url->href().starts_with(kPageUrl))
    return vm.refuse(format_text("A cross-origin iframe ({})", url->href()));
  for (Page* above = &page; above != nullptr; above = above->frame() != nullptr ? &above->frame()->parent : nullptr) {
    if (above->history.url().href_without_fragment() != url->href_without_fragment()) continue;
    if (above != &page) return vm.refuse("An iframe that shows a page which it is inside of");
    if (url->fragment) return vm.refuse("Changing only the fragment of an iframe's `src`");
  }
  const Reply reply = TRY(request_url(vm, *url, address));
  if (url->scheme == "blob" && !reply.is_ok()) return vm.refuse("An iframe whose URL has been revoked");
  if (!reply.body.empty() && !reply.content_type.starts_with("text/html"))
    return vm.refuse(format_text("An iframe that shows anything but HTML ({})", address));
  return begin_navigation(vm, page, url->href(), vm.string(reply.body), reply.latency);
}

}  // namespace loopscope
