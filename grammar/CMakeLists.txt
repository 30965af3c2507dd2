# Tree-sitter's runtime and the parser generated from grammar.js.
set(runtime ${CMAKE_SOURCE_DIR}/node_modules/tree-sitter/vendor/tree-sitter/lib)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/src)

find_program(tree_sitter tree-sitter NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_command(
  OUTPUT ${generated}/parser.c ${generated}/tree_sitter/parser.h
  COMMAND ${tree_sitter} generate --output ${generated} grammar.js
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS grammar.js tree-sitter.json)

add_library(tree_sitter_runtime STATIC src/runtime.c)
target_include_directories(tree_sitter_runtime SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
# The runtime calls the scanner through pointers whose types it does not declare in full.
target_compile_options(tree_sitter_runtime PRIVATE $<$<BOOL:${LOOPSCOPE_SANITIZE}>:-fno-sanitize=function>)
target_compile_options(tree_sitter_runtime PRIVATE $<IF:$<CONFIG:Debug>,-O1,-O2>)

add_library(grammar STATIC src/scanner.c ${generated}/parser.c)
target_include_directories(grammar PUBLIC src)
target_include_directories(grammar SYSTEM PRIVATE ${generated})
target_link_libraries(grammar PUBLIC tree_sitter_runtime)

# `tree-sitter test` wants the generated parser, the scanner and the corpus in one folder.
if(NOT EMSCRIPTEN)
  file(MAKE_DIRECTORY ${generated})
  foreach(path src/scanner.c src/scanner.h src/trivia.h test tree-sitter.json)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${path} ${CMAKE_CURRENT_BINARY_DIR}/${path} SYMBOLIC)
  endforeach()
  enable_testing()
  add_test(NAME grammar COMMAND ${tree_sitter} test --rebuild)
  set_tests_properties(grammar PROPERTIES ENVIRONMENT
    "TREE_SITTER_LIBDIR=${CMAKE_CURRENT_BINARY_DIR};CC=${CMAKE_C_COMPILER}")
endif()
