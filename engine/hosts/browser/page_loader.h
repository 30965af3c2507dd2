// Parses the page, runs its scripts, and fires the events of loading: https://html.spec.whatwg.org/#the-end
#pragma once

#include <memory>
#include <optional>

#include "hosts/browser/dom/html_parser.h"
#include "hosts/common/task.h"
#include "loop/agent.h"

namespace loopscope {

class Page;

class PageLoader final : public RootSet {
 public:
  explicit PageLoader(Vm& vm) : RootSet(vm.heap), vm(vm) {}
  // Each of its methods needs its page's realm to be the current one.
  static PageLoader& of(Vm& vm);
  static PageLoader& of(Vm& vm, Page& page);

  // The snippet is a script that comes after the run's `html`, or a whole page.
  Result<void> load(std::u16string snippet);
  // The same for an iframe. Markup that `is_inline` is all there from the start.
  Result<void> load_frame(const Source& markup, bool is_inline);
  // For an iframe's empty document.
  void skip_loading() { stage_ = Stage::Complete; }
  // The parser needs a later task to finish. Where no program could tell, that leaves no trace.
  std::optional<Time> due_time() const { return is_heard() ? resumes_at_ : std::nullopt; }
  Result<void> resume_if_due();

  // Whether the script of the snippet that is about to run is its first.
  bool begin_snippet() { return !std::exchange(has_begun_snippet_, true); }

  bool is_in_parser_script() const { return is_in_parser_script_; }
  const char* ready_state() const;
  // For `document.open`, `write` and `close`.
  Result<void> open();
  Result<void> write(std::u16string_view markup);
  Result<void> close();

  // The window's `load` event waits for images and scripts.
  void add_pending_resource() { ++pending_count_; }
  Result<void> finish_pending_resource();

  void trace(Marker& marker) override;

 private:
  enum class Stage : uint8_t { Parsing, Interactive, ContentLoaded, Complete };

  bool is_heard() const;
  void pause_parser();
  Result<void> parse_page(const Source& markup, bool is_snippet);
  Result<void> parse_written_markup();
  Result<void> finish_parsing();
  Result<void> meet_script(const ParsedScript& script, const Source& markup, bool is_snippet);
  Result<void> run_or_defer(Task* script, bool is_deferred);
  Result<void> run_deferred_scripts();
  Result<void> fire_content_loaded();
  Result<void> complete_if_ready();
  Result<void> enter_stage(Stage stage);

  Vm& vm;
  std::unique_ptr<HtmlParser> parser_;
  Task* snippet_ = nullptr;  // Until its turn comes.
  bool is_snippet_deferred_ = false;
  std::vector<Task*> deferred_;
  std::optional<std::u16string> written_;  // After `open`: what has been written and is not yet parsed.
  bool is_parsing_written_ = false;
  Task* resumption_ = nullptr;
  std::optional<Time> resumes_at_;
  bool is_resumption_first_ = false;  // It was queued before the script posted any task.
  Stage stage_ = Stage::Parsing;
  uint32_t pending_count_ = 0;
  bool has_begun_snippet_ = false;
  bool has_paused_ = false;
  bool is_in_parser_script_ = false;
};

}  // namespace loopscope
