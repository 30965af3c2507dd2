// What runtime.c adds to Tree-sitter's interface.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// The generated parse table is packed, and each look-up searches it. This is the same language with its table spread
// out, which takes half a megabyte. Call it once.
const struct TSLanguage* unpack_language(const struct TSLanguage* packed);

#ifdef __cplusplus
}
#endif
