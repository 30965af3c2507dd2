#include "hosts/browser/history.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/surface.h"
#include "hosts/common/structured_clone.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

constexpr size_t kMostEntries = 50;
// The browser's own process keeps the history, and has to be asked.
constexpr TimeWindow kTraversalLatency = {500 * kMicrosecond, 8 * kMillisecond, 25 * kMillisecond};

Result<void> fire_at_window(Vm& vm, Task& task) {
  TRY(window_of(vm)->dispatch(vm, task.subject.as<Event>()));
  return {};
}

// `popstate` comes at once, and `hashchange` in a task.
Result<void> announce_entry(Vm& vm, const UrlRecord& old_url) {
  const SessionHistory& history = Page::of(vm).history;
  if (old_url.fragment != history.url().fragment &&
      old_url.href_without_fragment() == history.url().href_without_fragment()) {
    Event* event = Event::make(vm, "hashchange", 0, kHashChangeEvent,
                               {{"oldURL", vm.string(old_url.href())}, {"newURL", vm.string(history.url().href())}});
    BrowserAgent::of(vm).queue_task(Queue::Page, Task::make(vm, "location", "fire hashchange", fire_at_window, event));
  }
  TRY(window_of(vm)->dispatch(
      vm, Event::make(vm, "popstate", 0, kPopStateEvent, {{"state", history.entries[history.index].state}})));
  return {};
}

Result<void> arrive(Vm& vm, Task& task) {
  SessionHistory& history = Page::of(vm).history;
  const int64_t index = static_cast<int64_t>(history.index) + task.subject.as_int32();
  if (index < 0 || index >= std::ssize(history.entries)) return {};
  const UrlRecord old_url = history.url();
  history.index = static_cast<size_t>(index);
  return announce_entry(vm, old_url);
}

enum class Traversal : uint8_t { Back, Go, Forward };

Result<Value> traverse(Vm& vm, Arguments args) {
  const int32_t distance =
      static_cast<Traversal>(args.variant()) == Traversal::Go ? TRY(to_int32(vm, args[0])) : args.variant() - 1;
  if (FramePage::of(vm) != nullptr) return vm.refuse("Moving through the history from an iframe");
  if (distance == 0) return vm.refuse("Reloading the page");
  BrowserAgent& agent = BrowserAgent::of(vm);
  Task* task = Task::make(vm, "history", "move through the history", arrive, Value::integer(distance));
  const Timing timing = agent.races.choose(Race::Traversal, kTraversalLatency, Lane::Traversals);
  const Races::Scope scope(agent.races, timing.cause);
  agent.tasks.push_at(agent.races.keep_in_lane(Lane::Traversals, vm.now() + timing.delay), Queue::Page, task,
                      agent.requests, agent.tasks.next_rank());
  return Value::undefined();
}

// The variant says whether it replaces the current entry.
Result<Value> store_state(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const Value state = TRY(clone_value(vm, args[0])).value;
  SessionHistory& history = Page::of(vm).history;
  const std::string text = args[2].is_nullish() ? history.url().href() : TRY(to_utf8(vm, args[2]));
  const std::optional<UrlRecord> url = resolve_url(vm, text);
  if (!url || url->origin() != history.url().origin()) {
    return throw_web_error(
        vm, "SecurityError",
        format_text(
            "A history state object with URL '{}' cannot be created in a document with origin '{}' and URL '{}'.",
            url ? url->href() : text, history.url().origin(), history.url().href()));
  }
  history.add({*url, state.is_undefined() ? Value::null() : state}, args.variant() != 0);
  TRY(vm.spend(1000));
  return Value::undefined();
}

Result<Value> get_length(Vm& vm, Arguments /*args*/) { return Value::number(Page::top(vm).history.entries.size()); }

Result<Value> get_state(Vm& vm, Arguments /*args*/) {
  const SessionHistory& history = Page::of(vm).history;
  return history.entries[history.index].state;
}

Result<Value> get_part(Vm& vm, Arguments args) {
  return vm.string(read_url_part(Page::of(vm).history.url(), static_cast<UrlPart>(args.variant())));
}

Result<Value> set_part(Vm& vm, Arguments args) {
  const std::string text = TRY(to_utf8(vm, args[0]));
  const auto part = static_cast<UrlPart>(args.variant());
  if (part != UrlPart::Hash) return vm.refuse("Leaving the page");
  UrlRecord url = Page::of(vm).history.url();
  const std::string old_hash = read_url_part(url, part);
  write_url_part(url, part, text.empty() ? "#" : text);
  if (read_url_part(url, part) != old_hash) TRY(navigate(vm, url.href(), false));
  return Value::undefined();
}

constexpr Member kHistoryMembers[] = {
    accessor("length", get_length),
    accessor("state", get_state),
    method("back", traverse, 0).with(Traversal::Back),
    method("forward", traverse, 0).with(Traversal::Forward),
    method("go", traverse, 0).with(Traversal::Go),
    method("pushState", store_state, 2),
    method("replaceState", store_state, 2).with(true),
};

constexpr Member kLocationMembers[] = {
    accessor("href", get_part, set_location),      method("assign", set_location, 1),
    method("replace", set_location, 1).with(true), method("toString", get_part, 0),
    unsupported("(reload* {ancestorOrigins*"),
};

}  // namespace

constinit const Builtin kHistory = web_interface<surface::kHistory, kHistoryMembers>();
constinit const Builtin kLocation = web_interface<surface::kLocation>();

void SessionHistory::add(Entry entry, bool replaces) {
  if (!replaces) {
    if (index + 1 == kMostEntries) entries.erase(entries.begin());
    index = std::min(index + 1, kMostEntries - 1);
    entries.resize(index + 1);
  }
  entries[index] = std::move(entry);
}

void SessionHistory::trace(Marker& marker) const {
  for (const Entry& entry : entries) marker.mark(entry.state);
  marker.mark(location);
}

Result<void> navigate(Vm& vm, std::string_view text, bool replaces) {
  SessionHistory& history = Page::of(vm).history;
  const UrlRecord old_url = history.url();
  const std::optional<UrlRecord> url = parse_url(text, &old_url);
  if (!url || !url->fragment || url->href_without_fragment() != old_url.href_without_fragment()) {
    if (FramePage* frame = FramePage::of(vm)) return navigate_iframe(vm, *frame, std::string(text));
    return vm.refuse(format_text("Leaving the page (for \"{}\")", text));
  }
  const bool is_loading = std::string_view(PageLoader::of(vm).ready_state()) != "complete";
  history.add({*url}, replaces || is_loading || url->fragment == old_url.fragment);
  return announce_entry(vm, old_url);
}

// Its members are its own, not its prototype's. Code of an iframe's earlier page gets that of the page on show.
Result<Value> get_location(Vm& vm, Arguments args) {
  const auto* document = args.this_value().try_as<Document>();
  if (document != nullptr && document->active_page() == nullptr) return Value::null();
  Page* page = &Page::of(vm);
  while (page->frame() != nullptr && page->frame()->successor != nullptr) page = page->frame()->successor;
  const RealmScope scope(vm, page->realm);
  Object*& location = page->history.location;
  if (location != nullptr) return location;
  location = vm.make<HostObject>(vm.shape_of(kLocation));
  install(vm, location, kUrlPartMembers<get_part, set_part>, "Location", true);
  install(vm, location, kLocationMembers, "Location", true);
  return location;
}

// The variant says whether it replaces the current entry.
Result<Value> set_location(Vm& vm, Arguments args) {
  TRY(navigate(vm, TRY(to_utf8(vm, args[0])), args.variant() != 0));
  return Value::undefined();
}

}  // namespace loopscope
