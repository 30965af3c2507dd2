// Names and literals.
#include <string>

#include "regexp/regexp.h"
#include "support/number_text.h"
#include "support/unicode.h"
#include "support/utf.h"
#include "syntax/escapes.h"
#include "syntax/lowering.h"
#include "syntax/reserved_words.h"

namespace loopscope::ast::front_end {

namespace {

bool contains(Text text, char16_t unit) { return text.find(unit) != Text::npos; }

Range shifted(Range range, uint32_t distance) { return {range.start + distance, range.end + distance}; }

bool is_identifier_name(Text name) {
  size_t index = 0;
  bool is_valid = is_id_start(next_code_point(name, index));
  while (is_valid && index < name.size()) is_valid = is_id_continue(next_code_point(name, index));
  return is_valid;
}

bool is_eval_or_arguments(Text name) { return name == u"eval" || name == u"arguments"; }

}  // namespace

// https://tc39.es/ecma262/#prod-IdentifierName, or a private name.
Text Lowering::lower_name(const Syntax& node) {
  const Text raw = text(node);
  const size_t prefix = node.symbol == Symbol::PrivateName ? 1 : 0;
  if (!contains(raw, '\\')) {
    if (raw[prefix] >= 0x80 && !is_identifier_name(raw.substr(prefix))) report(problem::kInvalidToken, node.range);
    return raw;
  }
  const Unescaped name = unescape(raw, EscapeRules::Name);
  if (name.problem || !is_identifier_name(Text(name.text).substr(prefix))) {
    report(name.problem ? *name.problem : problem::kInvalidUnicodeEscape, node.range);
    return raw;
  }
  return program_.arena.copy(name.text);
}

// https://tc39.es/ecma262/#sec-identifiers-static-semantics-early-errors
Identifier* Lowering::lower_identifier(const Syntax& node) {
  auto* identifier = make<Identifier>(node.range);
  const Text name = identifier->name = lower_name(node);
  if (is_reserved_word(name)) {
    report(name == text(node) ? problem::kKeywordAsName : problem::kEscapedKeyword, node.range, name);
  } else if (context_.is_strict && is_reserved_in_strict_code(name)) {
    report(problem::kStrictReservedWord, node.range, name);
  } else if ((context_.allows_yield && name == u"yield") ||
             ((context_.reserves_await || goal_ == Goal::Module) && name == u"await")) {
    report(problem::kReservedWord, node.range, name);
  } else if (context_.forbids_arguments && name == u"arguments") {
    report(problem::kArgumentsInInitializer, node.range);
  }
  return identifier;
}

Identifier* Lowering::lower_bound_name(const Syntax& node) {
  Identifier* identifier = lower_identifier(node);
  if (context_.is_strict && is_eval_or_arguments(identifier->name)) report(problem::kStrictEvalOrArguments, node.range);
  return identifier;
}

Identifier* Lowering::lower_reference(const Syntax& node, bool is_write) {
  Identifier* identifier = is_write ? lower_bound_name(node) : lower_identifier(node);
  scopes_.use(*identifier, is_write);
  return identifier;
}

PrivateName* Lowering::lower_private_name(const Syntax& node) {
  auto* name = make<PrivateName>(node.range);
  name->name = lower_name(node);
  scopes_.use(*name);
  return name;
}

String* Lowering::lower_string(const Syntax& node) {
  auto* string = make<String>(node.range);
  string->value = source_.text({node.range.start + 1, node.range.end - 1});
  if (!contains(string->value, '\\')) return string;
  const Unescaped value = unescape(string->value, context_.is_strict ? EscapeRules::Strict : EscapeRules::Sloppy);
  if (value.problem) report(*value.problem, shifted(value.problem_range, node.range.start + 1));
  string->value = program_.arena.copy(value.text);
  return string;
}

Node* Lowering::lower_number(const Syntax& node) {
  // The grammar lets `3in x` through, as it would `3 in x`.
  const Text rest = source_.text().substr(node.range.end);
  if (!rest.empty() && is_ascii_letter(rest[0])) report(problem::kNameAfterNumber, node.range);

  std::u16string digits(text(node));
  std::erase(digits, u'_');
  if (digits.back() == 'n') {
    digits.pop_back();
    auto* big = make<BigInt>(node.range);
    big->digits = program_.arena.copy(digits);
    return big;
  }
  if (digits[0] == '0' && is_ascii_digit(digits[1])) {
    const bool is_octal = digits.find_first_of(u"89") == Text::npos;
    if (context_.is_strict) report(is_octal ? problem::kStrictOctal : problem::kStrictLeadingZero, node.range);
    if (is_octal) digits.insert(1, 1, u'o');
  }
  auto* number = make<Number>(node.range);
  number->value = text_to_number(digits);
  return number;
}

Node* Lowering::lower_regexp(const Syntax& node) {
  auto* literal = make<RegExp>(node.range);
  const Text raw = text(node);
  const size_t last_slash = raw.rfind('/');
  literal->pattern = raw.substr(1, last_slash - 1);
  literal->flags = raw.substr(last_slash + 1);
  if (const auto message = regexp::syntax_error(literal->pattern, literal->flags)) {
    report(problem::kAsGiven, node.range, to_utf16(*message));
  }
  return literal;
}

TemplatePart Lowering::lower_template_part(const Syntax& node, bool is_tagged) {
  Text raw = text(node);
  if (contains(raw, '\r')) raw = program_.arena.copy(normalize_line_breaks(raw));
  if (!contains(raw, '\\')) return {raw, raw};
  const Unescaped cooked = unescape(raw, EscapeRules::Template);
  if (cooked.problem && !is_tagged) {
    // The place is measured in the text as it is written, where CR LF takes two units.
    report(*cooked.problem, shifted(unescape(text(node), EscapeRules::Template).problem_range, node.range.start));
  }
  return {program_.arena.copy(cooked.text), raw, cooked.problem != nullptr};
}

Template* Lowering::lower_template(const Syntax& node, bool is_tagged) {
  std::vector<TemplatePart> parts;
  std::vector<Node*> expressions;
  for (const Syntax& child : node) {
    if (child.symbol == Symbol::TemplateCharacters) {
      parts.push_back(lower_template_part(child, is_tagged));
    } else {
      expressions.push_back(lower_expression(child));
    }
  }
  auto* literal = make<Template>(node.range);
  literal->parts = program_.arena.copy(parts);
  literal->expressions = program_.arena.copy(expressions);
  return literal;
}

}  // namespace loopscope::ast::front_end
