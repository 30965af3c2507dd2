// Tree-sitter's runtime, made to stop at the first error.
//
// Its error recovery serves editors: it hides where the text went wrong, and on deep nesting it overflows the stack.
// It has no switch, so the one call that leads into it is replaced. The tree of a faulty text is then an ERROR node
// that holds the parser's stack, whose last child is another ERROR node around the token that did not fit.

#include "runtime.h"

#include <stdio.h>

// Only its logs and graphs print, and leaving those out keeps printf out of the Wasm module.
#define fprintf(...) ((void)0)
#define fputc(...) ((void)0)
#define fputs(...) ((void)0)
#define snprintf(...) 0
#define vsnprintf(...) ((void)0)

// NOLINTBEGIN(bugprone-suspicious-include): the runtime is meant to be compiled as one unit.
#include <alloc.c>
#include <get_changed_ranges.c>
#include <language.c>
#include <lexer.c>
#include <node.c>
#include <stack.c>
#include <subtree.c>
#include <tree.c>
#include <tree_cursor.c>
#include <wasm_store.c>

static void finish_at_error(TSParser* parser, StackVersion version, Subtree token);

#define ts_stack_pause(stack, version, token) finish_at_error(self, version, token)
#define ts_stack_is_paused(stack, version) false
#include <parser.c>
// NOLINTEND(bugprone-suspicious-include)

static void finish_at_error(TSParser* parser, StackVersion version, Subtree token) {
  SubtreeArray unexpected = array_new();
  array_push(&unexpected, token);
  StackSlice stack = ts_stack_pop_all(parser->stack, version).contents[0];
  array_push(&stack.subtrees, ts_subtree_new_error_node(&unexpected, false, parser->language));
  parser->finished_tree = ts_subtree_new_error_node(&stack.subtrees, false, parser->language);
  ts_stack_halt(parser->stack, stack.version);
  ts_stack_halt(parser->stack, version);
}

const TSLanguage* unpack_language(const TSLanguage* packed) {
  static TSLanguage unpacked;
  uint16_t* table = calloc((size_t)packed->state_count * packed->symbol_count, sizeof(uint16_t));
  for (uint32_t state = 0; state < packed->state_count; state++) {
    LookaheadIterator entry = ts_language_lookaheads(packed, state);
    while (ts_lookahead_iterator__next(&entry))
      table[(state * packed->symbol_count) + entry.symbol] = entry.table_value;
  }
  unpacked = *packed;
  unpacked.parse_table = table;
  unpacked.large_state_count = packed->state_count;
  return &unpacked;
}
