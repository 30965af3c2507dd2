#include "hosts/browser/page_loader.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/resources.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/scripts.h"
#include "hosts/common/ascii.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// What the browser has left to do in the task that ran the scripts.
constexpr TimeWindow kParserOverhead = {0, kMillisecond, 3 * kMillisecond};
// Until the parser learns that the page has no more to it. Timers without a delay mostly run first.
constexpr TimeWindow kParserPause = {0, 500 * kMicrosecond, 5 * kMillisecond};

bool is_markup(const std::u16string& text) {
  if (trim_start(text).starts_with(u'<') && !trim_start(text).starts_with(u"<!--")) return true;
  return text.find(u"</script>") != std::u16string::npos && parse(Source("", text), Goal::Script).error &&
         parse(Source("", text), Goal::Module).error;
}

// The script keeps the lines and offsets that it has in the page.
const Source& isolate_script(Vm& vm, const Source& markup, Range range) {
  std::u16string text(markup.text().substr(0, range.end));
  std::replace_if(
      text.begin(), text.begin() + range.start, [](char16_t unit) { return !is_line_terminator(unit); }, u' ');
  return vm.add_source(markup.name(), std::move(text));
}

bool has_doctype(const Source& markup) {
  constexpr std::string_view kStart = "<!doctype";
  return ascii_lower_case(to_utf8(trim_start(markup.text()).substr(0, kStart.size()))) == kStart;
}

// Whether it ends outside any tag, and outside any element whose text is raw.
bool is_whole_markup(std::u16string_view markup) {
  const std::string text = ascii_lower_case(to_utf8(markup));
  const auto is_closed = [&](const char* opening, const char* closing) {
    const size_t start = text.rfind(opening);
    return start == std::string::npos || text.find(closing, start) != std::string::npos;
  };
  return is_closed("<", ">") && is_closed("<script", "</script") && is_closed("<style", "</style");
}

}  // namespace

PageLoader& PageLoader::of(Vm& vm) { return of(vm, Page::of(vm)); }

PageLoader& PageLoader::of(Vm& vm, Page& page) {
  return page.frame() != nullptr ? page.frame()->loader : BrowserAgent::of(vm).loader;
}

Result<void> PageLoader::load(std::u16string snippet) {
  BrowserAgent& agent = BrowserAgent::of(vm);
  if (is_markup(snippet)) {
    TRY(parse_page(vm.add_source("main.js", std::move(snippet)), true));
  } else {
    const Agent::Entry entry = TRY(agent.compile_entry(std::move(snippet), Goal::Script));
    if (entry.module != nullptr) agent.modules.remember("main.js", entry.module);
    snippet_ = make_script_task(vm, entry, nullptr);
    is_snippet_deferred_ = entry.module != nullptr;
    if (!agent.options.html.empty()) TRY(parse_page(vm.add_source("index.html", to_utf16(agent.options.html)), false));
    if (snippet_ != nullptr) TRY(run_or_defer(std::exchange(snippet_, nullptr), is_snippet_deferred_));
  }
  parser_.reset();
  if (!has_paused_) {
    TRY(run_deferred_scripts());
    const auto steps = [](Vm& machine, Task& /*task*/) {
      return BrowserAgent::of(machine).loader.fire_content_loaded();
    };
    TRY(is_heard() ? agent.run_task(Task::make(vm, "the page", "finish loading", steps)) : fire_content_loaded());
  }
  if (has_paused_) pause_parser();
  agent.spend_overhead(kParserOverhead);
  return {};
}

Result<void> PageLoader::load_frame(const Source& markup, bool is_inline) {
  stage_ = Stage::Parsing;
  TRY(parse_page(markup, false));
  parser_.reset();
  if (is_inline || !has_paused_ || is_closed(vm, *vm.realm)) return finish_parsing();
  const auto steps = [](Vm& machine, Task& /*task*/) { return of(machine).finish_parsing(); };
  BrowserAgent& agent = BrowserAgent::of(vm);
  const Timing timing = agent.races.choose(Race::Parser, kParserPause);
  const Races::Scope scope(agent.races, timing.cause);
  agent.tasks.push_at(vm.now() + timing.delay, Queue::Page, Task::make(vm, "<iframe>", "finish loading", steps),
                      agent.requests, agent.tasks.next_rank());
  return {};
}

Result<void> PageLoader::finish_parsing() {
  if (is_closed(vm, *vm.realm)) return {};
  TRY(run_deferred_scripts());
  return fire_content_loaded();
}

void PageLoader::pause_parser() {
  BrowserAgent& agent = BrowserAgent::of(vm);
  const Timing timing = agent.races.choose(Race::Parser, kParserPause);
  resumes_at_ = vm.now() + timing.delay;
  is_resumption_first_ = timing.delay == 0;
  resumption_ =
      Task::make(vm, "the page", "finish loading", [](Vm& vm, Task& /*task*/) { return of(vm).finish_parsing(); });
  const Races::Scope scope(agent.races, is_heard() ? timing.cause : RaceCause());
  agent.races.post(resumption_, *resumes_at_);
  if (is_heard() && agent.tasks.has_ready_task()) agent.races.offer(timing.cause, 0);
}

Result<void> PageLoader::parse_page(const Source& markup, bool is_snippet) {
  parser_ = std::make_unique<HtmlParser>(
      vm, Page::of(vm).begin_document(FramePage::of(vm) == nullptr || has_doctype(markup)));
  HtmlTokenizer tokenizer(markup.text());
  while (true) {
    const RootScope scope(vm.heap);
    const ParsedScript script = TRY(parser_->parse_to_script(tokenizer, &markup));
    if (script.element == nullptr || is_closed(vm, *vm.realm)) return parser_->open_body();
    TRY(meet_script(script, markup, is_snippet));
  }
}

Result<void> PageLoader::meet_script(const ParsedScript& script, const Source& markup, bool is_snippet) {
  Element* element = script.element;
  const ScriptKind kind = TRY(script_kind(vm, *element));
  const bool is_module = kind == ScriptKind::Module;
  if (kind == ScriptKind::Data) return {};
  const Attribute* address = element->find_attribute("src");
  if (address == nullptr) {
    TRY(vm.spend(script.text.end * uint64_t{8}));
    const Source& source = isolate_script(vm, markup, script.text);
    if (!is_snippet) return run_or_defer(make_source_task(vm, source, is_module, element), is_module);
    const Agent::Entry entry = TRY(Agent::of(vm).compile_entry(source, is_module ? Goal::Module : Goal::Script));
    return run_or_defer(make_script_task(vm, entry, element), is_module);
  }

  const bool is_deferred = is_module || element->has_attribute("defer");
  const std::optional<UrlRecord> url = resolve_url(vm, element->attribute("src"));
  if (url && url->href() == format_text("{}main.js", kPageUrl) && snippet_ != nullptr) {
    return run_or_defer(std::exchange(snippet_, nullptr), is_deferred || is_snippet_deferred_);
  }
  if (url && is_fetchable(*url) && !has_reply_for(vm, *url, element->attribute("src"))) {
    return vm.stop(
        Stop::Reason::Unsupported,
        format_text("A script from another site ({}) is not supported: Loopscope has no network.", url->href()),
        address->place);
  }
  if (element->has_attribute("async")) return fetch_script(vm, element);
  return run_or_defer(make_fetched_script_task(vm, element), is_deferred);
}

Result<void> PageLoader::run_or_defer(Task* script, bool is_deferred) {
  if (is_deferred) {
    deferred_.push_back(script);
    return {};
  }
  has_paused_ = is_in_parser_script_ = true;
  TRY(BrowserAgent::of(vm).run_task(script));
  is_in_parser_script_ = false;
  return {};
}

// https://html.spec.whatwg.org/#document-open-steps
Result<void> PageLoader::open() {
  if (is_in_parser_script_) return {};
  FramePage* frame = FramePage::of(vm);
  if (frame == nullptr) return vm.refuse("document.open, but for an iframe's document");
  if (frame->is_unloading || is_parsing_written_ || (stage_ != Stage::Complete && !written_))
    return vm.refuse("document.open while the document loads or unloads");
  if (frame->navigation != nullptr) JobList::cancel(std::exchange(frame->navigation, nullptr));
  frame->is_stand_in = false;
  frame->is_load_muted = frame->is_firing_load;
  Document* document = frame->document();
  TRY(replace_children(vm, document, nullptr));
  document->remove_all_listeners();
  frame->window()->remove_all_listeners();
  frame->history.add({frame->parent.history.url()}, true);
  parser_ = std::make_unique<HtmlParser>(vm, document);
  written_.emplace();
  stage_ = Stage::Parsing;
  return {};
}

Result<void> PageLoader::parse_written_markup() {
  const std::u16string markup = *std::exchange(written_, u"");
  HtmlTokenizer tokenizer(markup);
  is_parsing_written_ = true;
  while (true) {
    const RootScope scope(vm.heap);
    const ParsedScript script = TRY(parser_->parse_to_script(tokenizer));
    if (script.element == nullptr || is_closed(vm, *vm.realm)) break;
    const ScriptKind kind = TRY(script_kind(vm, *script.element));
    if (kind == ScriptKind::Data) continue;
    if (kind == ScriptKind::Module || script.element->has_attribute("src"))
      return vm.refuse("Writing a module or an external script with document.write");
    is_in_parser_script_ = true;
    TRY(run_script_text(vm, script.element, "script",
                        markup.substr(script.text.start, script.text.end - script.text.start), false));
    is_in_parser_script_ = false;
  }
  is_parsing_written_ = false;
  return {};
}

Result<void> PageLoader::close() {
  if (!written_) return {};
  if (is_parsing_written_) return vm.refuse("document.close inside what document.write wrote");
  TRY(parse_written_markup());
  written_.reset();
  TRY(parser_->open_body());
  parser_.reset();
  return finish_parsing();
}

Result<void> PageLoader::write(std::u16string_view markup) {
  if (!is_in_parser_script_) {
    if (FramePage::of(vm) == nullptr) return vm.refuse("document.write after the page has been parsed");
    if (!written_ || is_parsing_written_) TRY(open());
    written_ = written_.value_or(u"").append(markup);
    TRY(vm.spend(written_->size()));
    return is_whole_markup(*written_) ? parse_written_markup() : Result<void>();
  }
  Element* body = Page::of(vm).document()->body();
  if (parser_ == nullptr && body == nullptr) return vm.refuse("document.write without a body");
  if (parser_ == nullptr) parser_ = std::make_unique<HtmlParser>(vm, body, body);
  HtmlTokenizer tokenizer(markup);
  if (TRY(parser_->parse_to_script(tokenizer)).element != nullptr)
    return vm.refuse("Writing a script with document.write");
  return {};
}

bool PageLoader::is_heard() const {
  Page& page = Page::of(vm);
  for (const char* type : {"readystatechange", "DOMContentLoaded", "load", "pageshow"}) {
    if (window_of(vm)->listens_for(type) || (page.has_document() && page.document()->listens_for(type))) return true;
  }
  return !deferred_.empty();
}

Result<void> PageLoader::resume_if_due() {
  if (!resumes_at_ || *resumes_at_ > vm.now()) return {};
  resumes_at_.reset();
  if (!is_heard()) return resumption_->run(vm);
  BrowserAgent::of(vm).tasks.enqueue(Queue::Page, resumption_);
  if (is_resumption_first_) TaskQueues::move_up(resumption_, 0);
  return {};
}

Result<void> PageLoader::enter_stage(Stage stage) {
  stage_ = stage;
  if (Page::of(vm).has_document()) TRY(Page::of(vm).document()->fire(vm, "readystatechange"));
  return {};
}

Result<void> PageLoader::run_deferred_scripts() {
  TRY(enter_stage(Stage::Interactive));
  for (Task* script : deferred_) TRY(BrowserAgent::of(vm).run_task(script));
  deferred_.clear();
  return {};
}

Result<void> PageLoader::fire_content_loaded() {
  if (is_heard() || Page::of(vm).has_document()) {
    Document* document = Page::of(vm).document();
    TRY(document->fire(vm, "DOMContentLoaded", Event::kBubbles));
    Element* first =
        TRY(find_element(vm, document, [](Element* element) { return element->has_attribute("autofocus"); }));
    if (first != nullptr && document->focused == nullptr) TRY(move_focus(vm, first));
  }
  stage_ = Stage::ContentLoaded;
  return complete_if_ready();
}

Result<void> PageLoader::finish_pending_resource() {
  --pending_count_;
  return complete_if_ready();
}

Result<void> PageLoader::complete_if_ready() {
  if (stage_ != Stage::ContentLoaded || pending_count_ > 0) return {};
  TRY(enter_stage(Stage::Complete));
  FramePage* frame = FramePage::of(vm);
  if (frame == nullptr && !is_heard()) return {};
  const auto fire = [&](Event* event) {
    event->target = Page::of(vm).document();
    return window_of(vm)->dispatch(vm, event);
  };
  TRY(fire(Event::make(vm, "load")));
  if (frame != nullptr) TRY(frame->fire_load_at_element());
  TRY(fire(Event::make(vm, "pageshow", Event::kBubbles | Event::kCancelable, kPageTransitionEvent)));
  return frame != nullptr ? frame->stop_delaying_parent() : Result<void>();
}

const char* PageLoader::ready_state() const {
  return stage_ == Stage::Parsing ? "loading" : (stage_ == Stage::Complete ? "complete" : "interactive");
}

void PageLoader::trace(Marker& marker) {
  marker.mark(snippet_);
  marker.mark(resumption_);
  for (const Task* script : deferred_) marker.mark(script);
}

}  // namespace loopscope
