#include "explain/stand_ins.h"

#include "explain/stand_in_code.h"
#include "hosts/common/ascii.h"
#include "hosts/common/printed_text.h"
#include "hosts/hosts.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr size_t kMostNames = 5;
// A source with many scripts must not be parsed once for each.
constexpr size_t kMostSources = 8;

bool is_page(const Source& source) {
  const size_t first = source.text().find_first_not_of(u" \t\r\n\uFEFF");
  return first != std::u16string_view::npos && source.text()[first] == '<';
}

// The names in each "… is not defined" that was printed, whether or not the error was caught on its way.
std::vector<std::string> undefined_names(const Trace& trace) {
  std::vector<std::string> names;
  for (const OutputEntry& entry : trace.output) {
    const size_t end = entry.text.find(" is not defined");
    if (end == std::string::npos || end == 0 || names.size() == kMostNames) continue;
    const size_t start = entry.text.find_last_of(" \n'\"", end - 1) + 1;
    std::string name = entry.text.substr(start, end - start);
    if (std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
  }
  return names;
}

// A snippet may well look for something in order to learn that it is not there. Then its output shows no harm.
bool shows_harm(const Trace& trace) {
  return trace.output.empty() || std::ranges::any_of(trace.output, [](const OutputEntry& entry) {
           return entry.kind == OutputKind::Error || entry.kind == OutputKind::Uncaught ||
                  has_word("null undefined", entry.text) || contains(entry.text, "ENOENT") ||
                  contains(entry.text, "Error");
         });
}

std::string echoing_worker(bool is_node, std::string_view name) {
  if (!is_node) return "onmessage = ({ data }) => postMessage(data);\n";
  return format_text("{}\nparentPort.once('message', (data) => parentPort.postMessage(data));\n",
                     name.ends_with(".mjs") ? "import { parentPort } from 'node:worker_threads';"
                                            : "const { parentPort } = require('node:worker_threads');");
}

class Finder {
 public:
  explicit Finder(const Agent& agent)
      : agent_(agent),
        trace_(agent.vm.trace),
        dialect_{agent.options.host == HostKind::Node, agent.entry_is_module()} {}

  std::vector<StandIn> find() {
    for (const std::string& name : undefined_names(trace_)) add_name(name);
    if (agent_.misses.all().empty() || !shows_harm(trace_)) return std::move(found_);
    for (const Miss& miss : agent_.misses.all()) miss.kind == Miss::Kind::Element ? add_element(miss) : add_file(miss);
    return std::move(found_);
  }

 private:
  // Offers each script that the reader can edit, until `visit` says that it was the one.
  void search_scripts(FunctionRef<bool(const Source&, const UsageReader&)> visit) const {
    size_t visited = 0;
    for (const std::unique_ptr<Source>& source : trace_.sources) {
      const bool is_editable =
          has_word("main.js main.mjs", source->name()) || agent_.options.files.contains(source->name());
      if (!is_editable || source->is_library() || is_page(*source)) continue;
      if (++visited > kMostSources || visit(*source, UsageReader(*source, dialect_.is_module))) return;
    }
  }

  void add_name(const std::string& name) {
    // For these the way out is the other host, or the other kind of module.
    if (browser_has_global(name) || node_has_global(name)) return;
    search_scripts([&](const Source& source, const UsageReader& reader) {
      const Usage usage = reader.usage_of(name);
      // A name that is declared somewhere is out of its scope, which is the snippet's own mistake or its very point.
      if (usage.line == 0 || usage.is_declared) return usage.is_declared;
      const std::string declaration = declare_stand_in(usage, dialect_);
      found_.push_back({"name", name,
                        format_text("Line {} uses `{}`, which the snippet never defines.", usage.line, name),
                        source.name(), reader.top(), declaration.substr(0, declaration.size() - 1) + " // stand-in\n"});
      return true;
    });
  }

  void add_element(const Miss& miss) {
    StandIn stand_in{"element", miss.name, format_text("Nothing in the page matched `{}`.", miss.name), "index.html"};
    const Source& first = *trace_.sources.front();
    const std::string& html = agent_.options.html;
    stand_in.text = miss.detail + "\n";
    if (first.name() == "main.js" && is_page(first)) {
      stand_in.file = first.name();
      const size_t script = first.text().find(u"<script");
      stand_in.offset = static_cast<uint32_t>(std::min(script, first.text().size()));
    } else {
      stand_in.offset = static_cast<uint32_t>(to_utf16(html).size());
      if (!html.empty() && !html.ends_with('\n')) stand_in.text.insert(0, "\n");
    }
    if (!miss.detail.empty()) found_.push_back(std::move(stand_in));
  }

  void add_file(const Miss& miss) {
    // The snippet itself removed or renamed one that it was given.
    if (agent_.options.files.contains(miss.name)) return;
    const bool is_module = miss.kind == Miss::Kind::Module;
    const bool is_worker = is_module && miss.detail.empty();  // Nothing imports it.
    const std::string& name = is_module && !is_worker ? miss.detail : miss.name;
    std::string text = "First line\nSecond line\n";
    if (miss.name.ends_with(".json")) {
      text = "{ \"name\": \"stand-in\" }\n";
    } else if (is_worker) {
      text = echoing_worker(dialect_.is_node, miss.name);
    } else if (is_module) {
      search_scripts([&](const Source&, const UsageReader& reader) {
        text = write_stand_in_module(reader, miss.detail, dialect_);
        return !reader.imports_from(miss.detail).empty();
      });
    }
    found_.push_back(
        {"file", name, format_text("There is no {} `{}`.", is_module ? "module" : "file", name), miss.name, 0, text});
  }

  const Agent& agent_;
  const Trace& trace_;
  Dialect dialect_;
  std::vector<StandIn> found_;
};

}  // namespace

std::vector<StandIn> find_stand_ins(const Agent& agent) { return Finder(agent).find(); }

void write_stand_ins(JsonWriter& json, const std::vector<StandIn>& stand_ins) {
  json.key("standIns").begin_array();
  for (const StandIn& stand_in : stand_ins) {
    json.begin_object().key("kind").string(stand_in.kind).key("name").string(stand_in.name);
    json.key("message").string(stand_in.message).key("file").string(stand_in.file);
    json.key("offset").number(stand_in.offset).key("text").string(stand_in.text).end_object();
  }
  json.end_array();
}

}  // namespace loopscope
