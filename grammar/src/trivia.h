// Crosses the white space and comments between two tokens, for scanner.c.
#pragma once

#include "tree_sitter/parser.h"

enum { kEndOfInput = -1, kIncrementOrDecrement = -2 };

typedef enum {
  kPeek,          // After a token, which stays as it is.
  kSkip,          // Before a token.
  kTakeComments,  // Before a token, but any comments become one.
} Crossing;

typedef struct {
  bool has_line_break;
  bool has_comment;
  // The first character of the next token. The lexer is at it, unless it is one of `/ < + -`.
  int32_t next;
} Gap;

static bool is_line_break(int32_t character) {
  return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
}

static bool is_space(int32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return character == 0xA0 || character == 0x1680 || (character >= 0x2000 && character <= 0x200A) ||
         is_line_break(character) || character == 0x202F || character == 0x205F || character == 0x3000 ||
         character == 0xFEFF;
}

static void cross(TSLexer* lexer, Crossing crossing) { lexer->advance(lexer, crossing != kPeek); }

static bool cross_if(TSLexer* lexer, Crossing crossing, int32_t character) {
  if (lexer->lookahead != character) return false;
  cross(lexer, crossing);
  return true;
}

static bool cross_line(TSLexer* lexer, Crossing crossing) {
  while (!is_line_break(lexer->lookahead) && !lexer->eof(lexer)) cross(lexer, crossing);
  return true;
}

static bool cross_block_comment(TSLexer* lexer, Crossing crossing, Gap* gap) {
  while (!lexer->eof(lexer)) {
    const int32_t character = lexer->lookahead;
    cross(lexer, crossing);
    gap->has_line_break |= is_line_break(character);
    if (character == '*' && cross_if(lexer, crossing, '/')) return true;
  }
  return false;
}

// https://tc39.es/ecma262/#sec-html-like-comments
static bool cross_comment(TSLexer* lexer, Crossing crossing, bool allows_html, bool at_start, Gap* gap) {
  const int32_t first = gap->next;
  if (first != '/' && first != '<' && first != '+' && first != '-') return false;
  cross(lexer, crossing);
  if (first == '/') {
    if (cross_if(lexer, crossing, '*')) return cross_block_comment(lexer, crossing, gap);
    return lexer->lookahead == '/' && cross_line(lexer, crossing);
  }
  if (first == '<') {
    return allows_html && cross_if(lexer, crossing, '!') && cross_if(lexer, crossing, '-') &&
           cross_if(lexer, crossing, '-') && cross_line(lexer, crossing);
  }
  if (!cross_if(lexer, crossing, first)) return false;
  gap->next = kIncrementOrDecrement;
  return allows_html && first == '-' && (at_start || gap->has_line_break) && lexer->lookahead == '>' &&
         cross_line(lexer, crossing);
}

// A whole run of comments is crossed at once: one at a time, each would look past all the rest for a line break.
static Gap cross_gap(TSLexer* lexer, Crossing crossing, bool allows_html, bool at_start) {
  Gap gap = {false, false, kEndOfInput};
  for (;;) {
    while (is_space(lexer->lookahead)) {
      gap.has_line_break |= is_line_break(lexer->lookahead);
      cross(lexer, crossing);
    }
    gap.next = lexer->lookahead == 0 && lexer->eof(lexer) ? kEndOfInput : lexer->lookahead;
    if (!cross_comment(lexer, crossing, allows_html, at_start, &gap)) return gap;
    gap.has_comment = true;
    if (crossing == kTakeComments) lexer->mark_end(lexer);
  }
}
