#include "syntax/unexpected_token.h"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "support/unicode.h"
#include "support/utf.h"
#include "syntax/bad_character.h"
#include "syntax/problems.h"
#include "syntax/reserved_words.h"

namespace loopscope::ast::front_end {
namespace {

constexpr Problem kUnclosedComment{"Invalid or unexpected token", "This comment is never closed. End it with `*/`."};
constexpr Problem kUnclosedTemplate{"Unexpected end of input",
                                    "This template is never closed. End it with a backtick."};
constexpr Problem kUnclosedRegExp{
    "Invalid regular expression: missing /",
    "Where a value is expected, `/` starts a regular expression. A comment starts with `//`."};
constexpr Problem kDotAfterInteger{"Invalid or unexpected token",
                                   "The dot is read as part of the number. Put the number in parentheses."};
constexpr Problem kAwaitOutsideAsync{
    "await is only valid in async functions and the top level bodies of modules",
    "Put `async` before the nearest function around this `await`. If there is none, run the code as a module."};
constexpr Problem kMalformedArrow{
    "Malformed arrow function parameter list",
    "Before `=>` come a name or names in parentheses. After an operator, put the whole function in parentheses."};
constexpr Problem kUsingDeclaration{"A `using` declaration is not supported",
                                    "Use `const`, and release the resource in a `finally` block.", false,
                                    ParseFailure::Unsupported};
constexpr Problem kSourcePhaseImport{"A source phase import is not supported", "", false, ParseFailure::Unsupported};

bool is_one_of(Text text, std::initializer_list<const char16_t*> choices) {
  return std::ranges::any_of(choices, [text](const char16_t* choice) { return text == choice; });
}

char closer_of(Text opener) {
  if (opener == u"(") return ')';
  return opener == u"[" ? ']' : '}';
}

// Where the parser stopped: the token, and the stack of what it had read and not yet put together.
class Impasse {
 public:
  Impasse(const Source& source, const Syntax& root) : source_(source) {
    for (const Syntax& entry : root) stack_.push_back(&entry);
    token_ = *stack_.back();
    stack_.pop_back();
    for (size_t index = 0; index < stack_.size(); index++) note_bracket(index);
    if (!stack_.empty()) previous_ = last_word_or_character(stack_.back()->range);
  }

  ParseError explain() const {
    if (auto error = explain_bad_token()) return *std::move(error);
    if (auto error = explain_misplaced_word()) return *std::move(error);
    ParseError error = name_token();
    error.hint = hint_for_other_language();
    if (error.hint.empty()) error.hint = hint_for_slip();
    if (error.hint.empty()) error.hint = hint_for_brackets();
    return error;
  }

  bool is_in_substitution() const { return opener() == u"${"; }

 private:
  Text token() const { return source_.text(token_.range); }
  Text previous() const { return source_.text(previous_); }
  Text from_token_on() const { return source_.text().substr(token_.range.start); }
  Text after_token() const { return source_.text().substr(token_.range.end); }
  bool is_at_end() const { return from_token_on().empty(); }
  bool touches_previous() const { return !stack_.empty() && previous_.end == token_.range.start; }
  bool is_closer() const { return is_one_of(token(), {u")", u"]", u"}"}); }

  // Indexes that fall off the bottom of the stack give nothing.
  Text text_at(size_t index) const { return index < stack_.size() ? source_.text(stack_[index]->range) : Text(); }
  Symbol symbol_at(size_t index) const { return index < stack_.size() ? stack_[index]->symbol : Symbol::Other; }
  size_t top() const { return stack_.size() - 1; }
  size_t opener_index() const { return openers_.empty() ? stack_.size() : openers_.back(); }
  Text opener() const { return text_at(opener_index()); }

  bool ends_operand(size_t index) const {
    const Symbol symbol = symbol_at(index);
    return symbol >= Symbol::Identifier ? symbol != Symbol::OptionalDot
                                        : is_one_of(text_at(index), {u")", u"]", u"}", u"`"});
  }

  void note_bracket(size_t index) {
    if (symbol_at(index) != Symbol::Other) return;
    const Text text = text_at(index);
    if (is_one_of(text, {u")", u"]", u"}"}) || (text == u"`" && opener() == u"`")) {
      openers_.pop_back();
    } else if (is_one_of(text, {u"(", u"[", u"{", u"${", u"`"})) {
      openers_.push_back(index);
    }
  }

  Range last_word_or_character(Range range) const {
    uint32_t start = range.end;
    while (start > range.start && is_id_continue(source_.text()[start - 1])) start--;
    // A property is no keyword, so its dot stays with it.
    if (start > range.start && (start == range.end || source_.text()[start - 1] == '.')) start--;
    return {start, range.end};
  }

  std::optional<ParseError> explain_bad_token() const {
    const Range first_character{token_.range.start, token_.range.start + 1};
    if (opener() == u"`") return make_error(kUnclosedTemplate, stack_[opener_index()]->range);
    if (from_token_on().starts_with(u"/*")) return make_error(kUnclosedComment, first_character);
    if (touches_previous() && text_at(top()) == u"/" && token().starts_with('*')) {
      return make_error(kUnclosedComment, previous_);
    }
    if (token().starts_with('/') && !ends_operand(top()) && token_.symbol != Symbol::RegExp) {
      return make_error(kUnclosedRegExp, first_character);
    }
    if (token_.symbol == Symbol::Error) {
      size_t length = 0;
      next_code_point(token(), length);
      ParseError error =
          make_error(problem::kInvalidToken, {token_.range.start, token_.range.start + static_cast<uint32_t>(length)});
      error.hint = hint_for_bad_character(token());
      return error;
    }
    const Text after = after_token();
    if (token_.symbol == Symbol::Number && !after.empty() && is_id_start(after[0])) {
      return make_error(problem::kNameAfterNumber, token_.range);
    }
    if (touches_previous() && token_.symbol == Symbol::Identifier && symbol_at(top()) == Symbol::Number) {
      return make_error(previous() == u"." ? kDotAfterInteger : problem::kNameAfterNumber,
                        {stack_.back()->range.start, token_.range.end});
    }
    return std::nullopt;
  }

  // Outside its place such a word is a name, so the parser only stops at what follows it.
  std::optional<ParseError> explain_misplaced_word() const {
    const bool starts_operand = !is_at_end() && !is_closer() && !is_one_of(token(), {u";", u",", u":"});
    const bool is_name = token_.symbol == Symbol::Identifier;
    if (previous() == u"for" && token() == u"await") return make_error(kAwaitOutsideAsync, token_.range);
    if (previous() == u"await" && symbol_at(top()) != Symbol::Other && starts_operand) {
      return make_error(kAwaitOutsideAsync, previous_);
    }
    if (previous() == u"using" && is_name) return make_error(kUsingDeclaration, previous_);
    if (previous() == u"let" && symbol_at(top()) == Symbol::Identifier && (is_name || token() == u"{")) {
      return make_error(problem::kLexicalAsBody, previous_);
    }
    if (text_at(top() - 1) == u"import" && (previous() == u"." ? token() : previous()) == u"source") {
      return make_error(kSourcePhaseImport, token_.range);
    }
    // The scanner gives no token for an arrow that is out of place, so it falls apart into `=` and `>`.
    const uint32_t arrow = token() == u">" && touches_previous() ? previous_.start : token_.range.start;
    if (source_.text().substr(arrow).starts_with(u"=>")) return make_error(kMalformedArrow, {arrow, arrow + 2});
    return std::nullopt;
  }

  bool is_in_arguments() const {
    const size_t before = opener_index() - 1;
    return opener() == u"(" && ends_operand(before) && !is_one_of(text_at(before - 1), {u"function", u"*"});
  }

  bool is_in_class() const {
    const size_t brace = opener_index();
    return opener() == u"{" &&
           (text_at(brace - 1) == u"class" || is_one_of(text_at(brace - 2), {u"class", u"extends"}));
  }

  ParseError name_token() const {
    if (is_at_end()) {
      const bool is_open = !openers_.empty();
      return make_error({"Unexpected end of input"}, is_open ? stack_[opener_index()]->range : previous_);
    }
    if (ends_operand(top())) {
      if (is_in_arguments()) return make_error({"missing ) after argument list"}, previous_);
      if (is_in_substitution()) return make_error({"Missing } in template expression"}, previous_);
    }
    switch (token_.symbol) {
      case Symbol::Number: return make_error({"Unexpected number"}, token_.range);
      case Symbol::String: return make_error({"Unexpected string"}, token_.range);
      case Symbol::RegExp: return make_error(problem::kUnexpectedToken, token_.range, u"/");
      case Symbol::Identifier:
      case Symbol::PrivateName:
        if (!is_reserved_word(token())) return make_error(problem::kUnexpectedIdentifier, token_.range, token());
        break;
      default: break;
    }
    if (token() == u"`") return make_error({"Unexpected template string"}, token_.range);
    return make_error(problem::kUnexpectedToken, token_.range, token());
  }

  bool looks_like_type_annotation() const {
    const Text type = trim_start(from_token_on().substr(1));
    const bool is_declared = is_one_of(text_at(top() - 1), {u"let", u"const", u"var"});
    return !type.empty() && (is_declared || is_in_class() || opener() == u"(" || text_at(top()) == u")");
  }

  bool looks_like_typescript() const {
    if (token() == u":") return looks_like_type_annotation();
    if (token() == u"<") return is_one_of(text_at(top() - 1), {u"function", u"class"});
    if (ends_operand(top()) && is_one_of(token(), {u"as", u"satisfies", u"implements"})) return true;
    if (token() == u"!") return touches_previous() && ends_operand(top());
    return (token_.symbol == Symbol::Identifier || token() == u"class") &&
           is_one_of(previous(), {u"interface", u"type", u"enum", u"namespace", u"declare", u"abstract", u"private",
                                  u"protected", u"public", u"readonly"});
  }

  std::string hint_for_other_language() const {
    if (looks_like_typescript()) return "This looks like TypeScript, whose types are not part of JavaScript.";
    const Text after = after_token();
    const bool starts_tag = !after.empty() && (is_ascii_letter(after[0]) || after[0] == '>' || after[0] == '!');
    if (token() == u"<" && starts_tag) return "This looks like JSX or HTML, whose tags are not part of JavaScript.";
    return {};
  }

  std::string hint_for_slip() const {
    if (previous() == u"yield" && !is_closer()) return "`yield` works only in a generator: write `function*`.";
    if (is_one_of(previous(), {u"let", u"const", u"var", u"function", u"class"}) && is_reserved_word(token())) {
      return make_error(problem::kKeywordAsName, {}, token()).hint;
    }
    if (is_in_class() && token() == u",") return "The members of a class have no commas between them.";
    if (is_in_class() && is_one_of(previous(), {u"function", u"let", u"const", u"var"})) {
      return "A member of a class is written without `" + to_utf8(previous()) + "`.";
    }
    if (is_one_of(previous(), {u"if", u"while", u"for", u"switch"})) {
      return "What follows `" + to_utf8(previous()) + "` must be in parentheses.";
    }
    if (token() == u";" && opener() == u"{" && (symbol_at(top()) == Symbol::Pair || text_at(top() - 1) == u":")) {
      return "The properties of an object have commas between them, not semicolons.";
    }
    if (token() == u"else") return "`else` must follow the body of an `if` at once. Look for a stray `;` or `}`.";
    if (touches_previous() && symbol_at(top()) == Symbol::String && token_.symbol == Symbol::Identifier) {
      return "The quote before this ended the string. To keep a quote in a string, put a backslash before it.";
    }
    return {};
  }

  std::string hint_for_brackets() const {
    if (openers_.empty()) {
      if (is_closer()) return "Nothing is open for this `" + to_utf8(token()) + "` to close.";
      return is_at_end() ? "The code stops in the middle of a statement." : "";
    }
    const char closer = closer_of(opener());
    const std::string place = "`" + to_utf8(opener()) + "` on line " +
                              std::to_string(source_.locate(stack_[opener_index()]->range.start).line);
    if (is_at_end()) return "The " + place + " is never closed: a `" + closer + "` is missing.";
    const bool ends_statement = token() == u";" && closer != '}' && text_at(opener_index() - 1) != u"for";
    if (ends_statement || (is_closer() && token()[0] != closer)) {
      return "The " + place + " is still open: a `" + closer + "` is missing, or this `" + to_utf8(token()) +
             "` is one too many.";
    }
    const bool starts_item = token_.symbol >= Symbol::Identifier || is_reserved_word(token());
    if (!starts_item || !ends_operand(top())) return {};
    return "Something is missing before `" + to_utf8(token().substr(0, kLongestQuotation)) +
           "`: a comma, an operator, or the `" + closer + "` for the " + place + ".";
  }

  static constexpr size_t kLongestQuotation = 40;

  const Source& source_;
  Syntax token_;
  Range previous_;  // The last word or character before the token.
  std::vector<const Syntax*> stack_;
  std::vector<size_t> openers_;  // The brackets and backticks on the stack that are still open.
};

}  // namespace

ParseError explain_unexpected_token(const Source& source, const Syntax& root, Goal goal) {
  const Impasse impasse(source, root);
  ParseError error = impasse.explain();
  // Reading `await` as a name can also derail the parser further on, as in `await []`. Node goes by V8's message, and
  // the one for a template's substitution is not on its list.
  const Text read = source.text({0, root.range.end});
  error.suggests_module = goal != Goal::Module && read.find(u"await") != Text::npos && !impasse.is_in_substitution();
  return error;
}

}  // namespace loopscope::ast::front_end
