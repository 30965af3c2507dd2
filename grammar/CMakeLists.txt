# Tree-sitter's runtime and the parser generated from grammar.js.
set(runtime ${CMAKE_SOURCE_DIR}/node_modules/tree-sitter/vendor/tree-sitter/lib)
add_library(grammar STATIC ${runtime}/src/lib.c)
target_include_directories(grammar SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
