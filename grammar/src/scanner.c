// The tokens that depend on a line break, on the token after them, or on the kind of the enclosing function.
#include "scanner.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "tree_sitter/parser.h"
#include "trivia.h"

// In the order of `externals` in grammar.js.
enum Token {
  kAutomaticSemicolon,
  kComments,
  kHashbang,
  kTemplateCharacters,
  kOptionalDot,
  kArrow,
  // These five are empty. Each `enter` is its distance from the first in `FunctionFlags`.
  kEnterPlain,
  kEnterAsync,
  kEnterGenerator,
  kEnterAsyncGenerator,
  kLeave,
  // Where a statement can start, `{`, `function` and `class` start no expression.
  kBlockStart,
  kFunctionStart,
  kClassStart,
  kLetKeyword,
  kAwaitKeyword,
  kYieldKeyword,
  kAsyncKeyword,
  kAsyncCallee,
  kAsyncModifier,
  kStaticModifier,
  kAccessorModifier,
  kInKeyword,
  kFromKeyword,
  kWithKeyword,
  // These are never produced: that they are valid tells where the parser is.
  kOpenParenthesis,
  kBinaryOperator,
  kErrorRecovery,
  kNoToken,
};

// An arrow's body ends at `in` if the arrow is in the first clause of a loop, outside any brackets.
enum FunctionFlags { kAsync = 1, kGenerator = 2, kEndsAtIn = 4 };

// Lowering refuses far less nesting than this, so deeper functions may share the last entry.
enum { kTrackedFunctions = 512 };

typedef struct {
  uint32_t depth;
  bool continues_after_comments;  // Nothing ends before the comments that come next.
  bool next_function_ends_at_in;
  uint8_t functions[kTrackedFunctions];
} Scanner;

static bool is_module;

void tree_sitter_loopscope_set_module(bool value) { is_module = value; }

static uint32_t innermost(const Scanner* scanner) {
  return scanner->depth < kTrackedFunctions ? scanner->depth : kTrackedFunctions - 1;
}

static bool is_digit(int32_t character) { return character >= '0' && character <= '9'; }

static bool is_one_of(int32_t character, const char* choices) {
  return character > 0 && character < 0x80 && strchr(choices, character);
}

static bool is_word_character(int32_t character) {
  if (character >= 0x80) return !is_space(character);
  const int32_t lower = character | 0x20;
  return (lower >= 'a' && lower <= 'z') || is_digit(character) || character == '_' || character == '$' ||
         character == '\\';
}

// A word between two spaces, so that it can be found in a list. Longer than any keyword if it is cut short.
typedef struct {
  char text[14];
} Word;

static Word read_word(TSLexer* lexer) {
  Word word = {" "};
  size_t length = 1;
  for (; length < sizeof word.text - 2 && is_word_character(lexer->lookahead); length++) {
    word.text[length] = (char)(lexer->lookahead < 0x80 ? lexer->lookahead : '?');
    lexer->advance(lexer, false);
  }
  word.text[length] = ' ';
  return word;
}

static bool is(const Word* word, const char* text) { return word->text[1] == text[1] && strcmp(word->text, text) == 0; }
static bool is_operator(const Word* word) { return is(word, " in ") || is(word, " instanceof "); }

static bool is_reserved(const Word* word) {
  return strstr(
      " break case catch class const continue debugger default delete do else export extends false finally for function"
      " if import in instanceof new null return super switch this throw true try typeof var void while with ",
      word->text);
}

static Gap peek(TSLexer* lexer) { return cross_gap(lexer, kPeek, !is_module, false); }

static enum Token scan_template_characters(TSLexer* lexer) {
  for (;;) {
    lexer->mark_end(lexer);
    const int32_t character = lexer->lookahead;
    if (character == '`' || lexer->eof(lexer)) return kTemplateCharacters;
    lexer->advance(lexer, false);
    if (character == '$' && lexer->lookahead == '{') return kTemplateCharacters;
    if (character == '\\') lexer->advance(lexer, false);
  }
}

// Whether the token after the gap goes on with what precedes it, given that this could also end here.
static bool continues(TSLexer* lexer, const bool* valid, Gap gap) {
  const bool after_operand = valid[kBinaryOperator];
  const bool after_primary = valid[kOptionalDot];
  switch (gap.next) {
    case '(': return valid[kOpenParenthesis];
    case '[':
    case '`': return after_primary;
    case '.': lexer->advance(lexer, false); return after_primary && !is_digit(lexer->lookahead);
    case '!': lexer->advance(lexer, false); return after_operand && lexer->lookahead == '=';
    case '=': return after_operand || valid[kArrow];
    case kIncrementOrDecrement: return after_operand && !gap.has_line_break;
    default: return after_operand && is_one_of(gap.next, "+-*/%^&|<>?");
  }
}

static bool ends_at_in(const Scanner* scanner, const bool* valid) {
  return valid[kInKeyword] || (valid[kLeave] && (scanner->functions[innermost(scanner)] & kEndsAtIn));
}

static bool word_continues(const Scanner* scanner, const bool* valid, const Word* word) {
  if (is(word, " in ") && ends_at_in(scanner, valid)) return false;
  return (valid[kBinaryOperator] && is_operator(word)) || (valid[kFromKeyword] && is(word, " from ")) ||
         (valid[kWithKeyword] && is(word, " with "));
}

// https://tc39.es/ecma262/#sec-automatic-semicolon-insertion
static bool needs_semicolon(const bool* valid, Gap gap, bool goes_on) {
  if (gap.next == '}' || gap.next == kEndOfInput) return true;
  if (!gap.has_line_break || is_one_of(gap.next, ";,:=")) return false;
  const bool after_return_or_yield = valid[kAwaitKeyword];
  return after_return_or_yield || !goes_on;
}

static bool starts_property_name(int32_t next) { return is_word_character(next) || is_one_of(next, "[\"'#."); }

static enum Token scan_after_let(TSLexer* lexer) {
  const Gap gap = peek(lexer);
  if (gap.next == '[' || gap.next == '{') return kLetKeyword;
  if (!is_word_character(gap.next) || is_digit(gap.next)) return kNoToken;
  const Word word = read_word(lexer);
  // Within a line, a reserved word is taken for a badly chosen name, as that gives the better message.
  return is_operator(&word) || (gap.has_line_break && is_reserved(&word)) ? kNoToken : kLetKeyword;
}

static enum Token scan_after_async(TSLexer* lexer, const bool* valid) {
  const Gap gap = peek(lexer);
  if (gap.has_line_break) return kNoToken;
  if (valid[kAsyncModifier]) return gap.next == '*' || starts_property_name(gap.next) ? kAsyncModifier : kNoToken;
  const bool may_start_arrow = valid[kYieldKeyword];
  if (gap.next == '(') return may_start_arrow ? kAsyncCallee : kNoToken;
  if (!is_word_character(gap.next)) return kNoToken;
  const Word word = read_word(lexer);
  if (is_operator(&word) || (is(&word, " of ") && peek(lexer).next != '=')) return kNoToken;
  return kAsyncKeyword;
}

static enum Token scan_after_static(TSLexer* lexer) {
  const int32_t next = peek(lexer).next;
  return next == '*' || next == '{' || starts_property_name(next) ? kStaticModifier : kNoToken;
}

// A word for which this gives no token is left to the generated lexer: a name, or a keyword that is always one.
static enum Token scan_keyword(const Scanner* scanner, TSLexer* lexer, const bool* valid, const Word* word) {
  const uint8_t function = scanner->functions[innermost(scanner)];
  lexer->mark_end(lexer);
  if (valid[kFunctionStart] && is(word, " function ")) return kFunctionStart;
  if (valid[kClassStart] && is(word, " class ")) return kClassStart;
  if (valid[kAwaitKeyword] && (function & kAsync) && is(word, " await ")) return kAwaitKeyword;
  if (valid[kYieldKeyword] && (function & kGenerator) && is(word, " yield ")) return kYieldKeyword;
  if (valid[kInKeyword] && is(word, " in ")) return kInKeyword;
  if (valid[kFromKeyword] && is(word, " from ")) return kFromKeyword;
  if (valid[kWithKeyword] && is(word, " with ")) return kWithKeyword;
  if (valid[kLetKeyword] && is(word, " let ")) return scan_after_let(lexer);
  if ((valid[kAsyncKeyword] || valid[kAsyncModifier]) && is(word, " async ")) return scan_after_async(lexer, valid);
  if (valid[kStaticModifier] && is(word, " static ")) return scan_after_static(lexer);
  if (valid[kAccessorModifier] && (is(word, " get ") || is(word, " set "))) {
    return starts_property_name(peek(lexer).next) ? kAccessorModifier : kNoToken;
  }
  return kNoToken;
}

static enum Token scan_punctuator(TSLexer* lexer, const bool* valid, int32_t first) {
  enum Token token = kNoToken;
  lexer->advance(lexer, false);
  if (first == '{' && valid[kBlockStart]) {
    token = kBlockStart;
  } else if (first == '?' && lexer->lookahead == '.' && valid[kOptionalDot]) {
    lexer->advance(lexer, false);
    if (!is_digit(lexer->lookahead)) token = kOptionalDot;
  } else if (first == '=' && lexer->lookahead == '>' && valid[kArrow]) {
    lexer->advance(lexer, false);
    token = kArrow;
  } else if (first == '#' && lexer->lookahead == '!' && valid[kHashbang]) {
    cross_line(lexer, kPeek);
    token = kHashbang;
  }
  lexer->mark_end(lexer);
  return token;
}

static enum Token scan_after_gap(Scanner* scanner, TSLexer* lexer, const bool* valid) {
  // An empty token comes before any comments, so that they stay out of the range of what it ends.
  const bool may_end = (valid[kAutomaticSemicolon] || valid[kLeave]) && !scanner->continues_after_comments;
  const Gap gap = cross_gap(lexer, may_end ? kSkip : kTakeComments, !is_module, valid[kHashbang]);
  scanner->continues_after_comments = false;
  if (gap.has_comment && !may_end) return kComments;

  const bool is_word = is_word_character(gap.next);
  const Word word = is_word ? read_word(lexer) : (Word){""};
  if (may_end) {
    const bool goes_on = is_word ? word_continues(scanner, valid, &word) : continues(lexer, valid, gap);
    if (valid[kLeave] && !goes_on) return kLeave;
    if (valid[kAutomaticSemicolon] && needs_semicolon(valid, gap, goes_on)) return kAutomaticSemicolon;
    scanner->continues_after_comments = gap.has_comment;
    if (gap.has_comment) return kComments;
  }
  return is_word ? scan_keyword(scanner, lexer, valid, &word) : scan_punctuator(lexer, valid, gap.next);
}

static enum Token scan(Scanner* scanner, TSLexer* lexer, const bool* valid) {
  if (valid[kErrorRecovery]) return kNoToken;
  if (valid[kTemplateCharacters]) return scan_template_characters(lexer);
  lexer->mark_end(lexer);
  for (enum Token enter = kEnterPlain; enter <= kEnterAsyncGenerator; enter++) {
    if (!valid[enter]) continue;
    scanner->depth++;
    scanner->functions[innermost(scanner)] =
        (enter - kEnterPlain) | (scanner->next_function_ends_at_in ? kEndsAtIn : 0);
    scanner->next_function_ends_at_in = false;
    return enter;
  }
  // Only an operand or the head of an arrow can go on, so any other end of a function needs no look ahead.
  const bool must_leave = valid[kLeave] && !valid[kBinaryOperator] && !valid[kArrow];
  const enum Token token = must_leave ? kLeave : scan_after_gap(scanner, lexer, valid);
  if (token == kLeave) scanner->depth--;
  if (token == kArrow) scanner->next_function_ends_at_in = ends_at_in(scanner, valid);
  return token;
}

bool tree_sitter_loopscope_external_scanner_scan(void* scanner, TSLexer* lexer, const bool* valid) {
  lexer->result_symbol = scan(scanner, lexer, valid);
  return lexer->result_symbol != kNoToken;
}

void* tree_sitter_loopscope_external_scanner_create(void) { return calloc(1, sizeof(Scanner)); }
void tree_sitter_loopscope_external_scanner_destroy(void* scanner) { free(scanner); }

unsigned tree_sitter_loopscope_external_scanner_serialize(void* scanner, char* buffer) {
  const unsigned length = offsetof(Scanner, functions) + innermost(scanner) + 1;
  memcpy(buffer, scanner, length);
  return length;
}

void tree_sitter_loopscope_external_scanner_deserialize(void* payload, const char* buffer, unsigned length) {
  Scanner* scanner = payload;
  memset(scanner, 0, offsetof(Scanner, functions));
  scanner->functions[0] = is_module ? kAsync : 0;
  if (length > 0) memcpy(scanner, buffer, length);
}
