#include "explain/stand_in_code.h"

#include <algorithm>
#include <array>

#include "hosts/common/ascii.h"
#include "support/format.h"

namespace loopscope {
namespace {

constexpr std::string_view kPromiseMembers = "then catch finally";
constexpr std::string_view kArrayMembers = "forEach map filter reduce push pop shift sort join find some every length";
constexpr std::string_view kStringMembers = "split trim toUpperCase toLowerCase replace startsWith toString";
constexpr std::string_view kElementMembers =
    "addEventListener append appendChild classList click dispatchEvent innerHTML innerText onclick querySelector "
    "setAttribute style textContent";

bool is_url(std::string_view name) {
  return has_word("url uri endpoint", name) || name.ends_with("Url") || name.ends_with("URL");
}

std::string import_of(const std::string& binding, std::string_view module, Dialect dialect) {
  return format_text(dialect.is_module ? "import {} from 'node:{}';\n" : "const {} = require('node:{}');\n", binding,
                     module);
}

std::string function_for(const Usage& usage) {
  const std::string& name = usage.name;
  if (has_word("sleep delay wait pause timeout", name) && !usage.takes_callback)
    return "(ms) => new Promise((resolve) => setTimeout(resolve, ms))";
  if (usage.gives_promise)
    return format_text("() => new Promise((resolve) => setTimeout(resolve, 100, '{} result'))", name);
  if (usage.takes_callback)
    return format_text("(...args) => setTimeout(args.at(-1), 100, {}'{} result')",
                       usage.takes_error_first ? "null, " : "", name);
  return format_text(usage.gives_value ? "() => '{} result'" : "(...args) => console.log('{}', ...args)", name);
}

// NOLINTNEXTLINE(misc-no-recursion): members nest only a few deep.
std::string value_for(const Usage& usage, Dialect dialect) {
  const std::string& name = usage.name;
  if (usage.is_constructed) return "class {}";
  if (usage.is_called || usage.has_any_member("call apply bind")) return function_for(usage);
  if (usage.gives_promise || usage.has_any_member(kPromiseMembers)) return format_text("Promise.resolve('{}')", name);
  // A `find` that is awaited is a database's.
  const bool is_service = std::ranges::any_of(usage.members, &Usage::gives_promise);
  if (usage.is_iterated || (usage.has_any_member(kArrayMembers) && !is_service))
    return name.starts_with("url") ? "['/one.json', '/two.json']" : "[1, 2, 3]";
  if (!dialect.is_node && usage.has_any_member(kElementMembers)) {
    return format_text("document.body.appendChild(Object.assign(document.createElement('{}'), { textContent: '{}' }))",
                       usage.has_any_member("addEventListener click onclick") ? "button" : "div", name);
  }
  if (dialect.is_node && usage.has_any_member("emit on once"))
    return dialect.is_module ? "new (await import('node:events')).EventEmitter()" : "new (require('node:events'))()";
  if (is_url(name)) return "'https://example.com/data.json'";
  if (usage.is_counted_with) return usage.is_assigned ? "0" : "10";
  if (usage.members.empty() || usage.has_any_member(kStringMembers)) return format_text("'{}'", name);
  std::string object = "{";
  for (const Usage& member : usage.members)
    object += format_text("{} {}: {}", object.size() > 1 ? "," : "", member.name, value_for(member, dialect));
  return object + " }";
}

}  // namespace

std::string declare_stand_in(const Usage& usage, Dialect dialect) {
  constexpr std::array<std::pair<const char*, const char*>, 4> kNodeExports{{
      {"EventEmitter", "events"},
      {"promisify inspect", "util"},
      {"readFile readFileSync writeFile writeFileSync", "fs"},
      {"Readable Writable Transform pipeline", "stream"},
  }};
  if (dialect.is_node && !usage.members.empty() && has_word("assert events fs os path stream util", usage.name))
    return import_of(usage.name, usage.name, dialect);
  for (const auto& [names, module] : kNodeExports) {
    if (dialect.is_node && has_word(names, usage.name)) return import_of("{ " + usage.name + " }", module, dialect);
  }
  return format_text("{} {} = {};\n", usage.is_assigned ? "let" : "const", usage.name, value_for(usage, dialect));
}

std::string write_stand_in_module(const UsageReader& importer, std::string_view specifier, Dialect dialect) {
  std::string text = "// A stand-in. Edit it as you like.\n";
  for (const Imported& imported : importer.imports_from(specifier)) {
    const Usage usage = importer.usage_of(imported.local_name);
    const std::string& name = imported.exported_name;
    const std::string value = value_for(usage, {dialect.is_node, !imported.is_required});
    if (imported.is_required) {
      text += format_text("module.exports{}{} = {};\n", name.empty() ? "" : ".", name, value);
    } else if (name.empty()) {
      for (const Usage& member : usage.members)
        text += format_text("export const {} = {};\n", member.name, value_for(member, dialect));
    } else {
      text += name == "default" ? format_text("export default {};\n", value)
                                : format_text("export const {} = {};\n", name, value);
    }
  }
  return text;
}

}  // namespace loopscope
