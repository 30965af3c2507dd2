// The language that grammar.js generates, and the one thing that its scanner cannot tell from the text.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

const struct TSLanguage* tree_sitter_loopscope(void);

// Holds for the parses that follow. A module has `await` at its top level, and no HTML-like comments.
void tree_sitter_loopscope_set_module(bool is_module);

#ifdef __cplusplus
}
#endif
