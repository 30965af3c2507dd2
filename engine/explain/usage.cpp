#include "explain/usage.h"

#include <algorithm>

#include "hosts/common/ascii.h"
#include "support/utf.h"

namespace loopscope {
namespace {

using ast::front_end::Field;
using Form = ast::front_end::Symbol;
using ast::front_end::Syntax;

constexpr size_t kMostMembers = 20;
constexpr int kDeepestMember = 3;
constexpr uint32_t kLongestText = 200;

const Syntax* last_child(const Syntax& node) {
  const Syntax* last = nullptr;
  for (const Syntax& child : node) last = &child;
  return last;
}

}  // namespace

bool Usage::has_any_member(std::string_view words) const {
  return std::ranges::any_of(members, [&](const Usage& member) { return has_word(words, member.name); });
}

UsageReader::UsageReader(const Source& source, bool is_module) : source_(source) {
  nodes_.push_back({&ast::front_end::parse_concrete_tree(source.text(), is_module, arena_), 0});
  // The pieces of a broken source lack the children that the grammar promises.
  if (at(0).symbol == Form::Error) return;
  for (size_t index = 0; index < nodes_.size(); ++index) {
    for (const Syntax& child : at(index)) nodes_.push_back({&child, index});
  }
}

std::string UsageReader::text_of(const Syntax& node) const {
  return to_utf8(source_.text(node.range).substr(0, kLongestText));
}

// For the `a` of `a.b`, "b". Otherwise nothing.
std::string UsageReader::member_used_on(size_t index) const {
  const Syntax& parent = at(above(index));
  return parent.symbol == Form::Member && at(index).field == Field::Object ? text_of(parent[Field::Property]) : "";
}

// For an argument of `a.b(…)` or `b(…)`, "b". Otherwise nothing.
std::string UsageReader::receiver_of(size_t index) const {
  const Syntax& call = at(above(above(index)));
  if (at(above(index)).field != Field::Arguments || call.symbol != Form::Call) return "";
  const Syntax& callee = call[Field::Object];
  return text_of(callee.symbol == Form::Member ? callee[Field::Property] : callee);
}

bool UsageReader::is_promised(size_t index) const {
  const Form parent = at(above(index)).symbol;
  return parent == Form::Await || has_word("then catch finally", member_used_on(index)) ||
         (parent == Form::Array && has_word("all allSettled any race", receiver_of(above(index))));
}

void UsageReader::note_call(size_t call, Usage& usage) const {
  usage.is_called = true;
  usage.gives_promise |= is_promised(call);
  usage.gives_value |= at(above(call)).symbol != Form::ExpressionStatement;
  const Syntax* last = last_child(at(call)[Field::Arguments]);
  if (last == nullptr || (last->symbol != Form::Arrow && last->symbol != Form::Function)) return;
  usage.takes_callback = true;
  const Syntax* parameters = last->find(Field::Parameters);
  if (parameters == nullptr) return;
  usage.takes_error_first |=
      has_word("e err error", text_of(parameters->first != nullptr ? *parameters->first : *parameters));
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kDeepestMember.
void UsageReader::note_use(size_t index, Usage& usage, int depth) const {
  const Syntax& node = at(index);
  const Syntax& parent = at(above(index));
  const std::string receiver = receiver_of(index);
  const bool is_timer = has_word("setTimeout setInterval", receiver);
  const bool is_first = parent.first == &node;
  usage.gives_promise |= is_promised(index);
  usage.is_declared |= node.field == Field::Name && parent.symbol != Form::Shorthand;
  usage.is_assigned |= parent.symbol == Form::Update || (parent.symbol == Form::Assignment && is_first);
  usage.is_constructed |= node.field == Field::Constructor || node.field == Field::Heritage;
  usage.is_iterated |= parent.symbol == Form::Spread || (parent.symbol == Form::Subscript && is_first) ||
                       (parent.symbol == Form::ForEach && node.field == Field::Right) ||
                       has_word("all allSettled any race", receiver);
  const Syntax* sign = parent.find(Field::Operator);
  usage.is_counted_with |= parent.symbol == Form::Update || (is_timer && !is_first) ||
                           (sign != nullptr && has_word("- * / % < > <= >= += -=", text_of(*sign)));
  usage.is_called |= (is_timer && is_first) || (!is_first && has_word("addEventListener on once", receiver)) ||
                     has_word(
                         "then catch finally setImmediate nextTick queueMicrotask requestAnimationFrame "
                         "requestIdleCallback forEach map filter",
                         receiver);
  if (parent.symbol == Form::Call && node.field == Field::Object) note_call(above(index), usage);

  const std::string name = member_used_on(index);
  if (name.empty() || depth == kDeepestMember) return;
  if (!usage.has_any_member(name) && usage.members.size() < kMostMembers) usage.members.push_back({name});
  const auto member = std::ranges::find(usage.members, name, &Usage::name);
  if (member != usage.members.end()) note_use(above(index), *member, depth + 1);
}

Usage UsageReader::usage_of(const std::string& name) const {
  Usage usage{name};
  const std::u16string wanted = to_utf16(name);
  for (size_t index = 1; index < nodes_.size(); ++index) {
    const Syntax& node = at(index);
    if (node.symbol != Form::Identifier || node.field == Field::Property || source_.text(node.range) != wanted)
      continue;
    const Form parent = at(above(index)).symbol;
    const bool has_key = parent == Form::Pair || parent == Form::Method || parent == Form::Field;
    if (has_key && node.field == Field::Name) continue;
    const uint32_t line = source_.locate(node.range.start).line;
    if (usage.line == 0 || line < usage.line) usage.line = line;
    note_use(index, usage, 0);
  }
  return usage;
}

std::vector<Imported> UsageReader::imports_from(std::string_view specifier) const {
  std::vector<Imported> imports;
  // Each child is `a`, `a as b` or `a: b`.
  const auto take_each = [&](const Syntax& list, bool is_required) {
    for (const Syntax& entry : list) {
      const bool is_plain = entry.first == nullptr;
      imports.push_back(
          {text_of(is_plain ? entry : *entry.first), text_of(is_plain ? entry : *last_child(entry)), is_required});
    }
  };
  for (size_t index = 1; index < nodes_.size(); ++index) {
    if (at(index).symbol != Form::String) continue;
    const std::string quoted = text_of(at(index));
    if (quoted.substr(1, quoted.size() - 2) != specifier) continue;
    const Syntax& holder = at(above(above(above(index))));
    if (const Syntax* clause = at(above(index)).find(Form::ImportClause)) {
      for (const Syntax& part : *clause) {
        if (part.symbol == Form::NamedImports) take_each(part, false);
        if (part.symbol == Form::Identifier) imports.push_back({"default", text_of(part)});
        if (part.symbol == Form::NamespaceImport) imports.push_back({"", text_of(*last_child(part))});
      }
    } else if (receiver_of(index) == "require" && holder.symbol == Form::Declarator) {
      if (holder.first->symbol == Form::Identifier) imports.push_back({"", text_of(*holder.first), true});
      if (holder.first->symbol == Form::Object) take_each(*holder.first, true);
    }
  }
  return imports;
}

uint32_t UsageReader::top() const {
  for (const Syntax& statement : at(0)) {
    const bool is_directive = statement.symbol == Form::ExpressionStatement && statement.first->symbol == Form::String;
    if (!is_directive && statement.symbol != Form::Hashbang) return statement.range.start;
  }
  return 0;
}

}  // namespace loopscope
