# The engine, as one library of four parts. They differ in how they are optimized and in what is precompiled for them.
add_library(engine_settings INTERFACE)
target_include_directories(engine_settings INTERFACE .)
target_include_directories(engine_settings SYSTEM INTERFACE ${library_headers})
target_compile_options(engine_settings INTERFACE
  -Wall -Wextra -Werror -Wno-missing-field-initializers -fno-strict-aliasing)
target_link_libraries(engine_settings INTERFACE grammar)

add_library(engine STATIC)
target_link_libraries(engine PUBLIC engine_settings)

# Takes the files that match the patterns and that no earlier part has taken.
function(add_engine_part name optimization headers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  list(REMOVE_ITEM sources ${taken_sources})
  set(taken_sources ${taken_sources} ${sources} PARENT_SCOPE)
  add_library(${name} OBJECT ${sources})
  target_link_libraries(${name} PRIVATE engine_settings)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${optimization}>)
  target_precompile_headers(${name} PRIVATE ${headers})
  target_sources(engine PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

set(standard_headers <algorithm> <array> <cmath> <memory> <optional> <span> <string> <unordered_map> <vector>)
set(runtime_headers ${standard_headers} runtime/runtime.h)

# Programs spend most of their time in the hot part, and some in the warm ones. The rest is compiled for size alone.
add_engine_part(engine_hot -O2 "${runtime_headers}"
  regexp/matcher.cpp runtime/heap.cpp runtime/intern_table.cpp runtime/recorder.cpp
  vm/calls.cpp vm/continuation.cpp vm/interpreter.cpp)
add_engine_part(engine_base_warm -Os "${standard_headers}"
  support/big_integer.cpp support/date_parser.cpp support/json_writer.cpp support/magnitude.cpp support/number_*.cpp
  support/transcendental.cpp support/utf.cpp syntax/concrete_tree.cpp)
add_engine_part(engine_base -Oz "${standard_headers}" support/*.cpp trace/*.cpp syntax/*.cpp regexp/*.cpp)
add_engine_part(engine_warm -Os "${runtime_headers}"
  runtime/array.cpp runtime/builtin.cpp runtime/code.cpp runtime/comparison.cpp runtime/conversions.cpp
  runtime/function.cpp runtime/iteration.cpp runtime/job.cpp runtime/object*.cpp runtime/operations.cpp
  runtime/promise.cpp runtime/property.cpp runtime/shape.cpp runtime/string*.cpp
  compiler/emitter.cpp vm/arithmetic.cpp vm/coroutine.cpp vm/loop_support.cpp vm/property_access.cpp
  builtins/array.cpp builtins/array_callbacks.cpp builtins/array_editing.cpp builtins/array_iterator.cpp
  builtins/array_like.cpp builtins/array_sort.cpp builtins/array_traversal.cpp builtins/collection.cpp
  builtins/element_type.cpp builtins/iterator.cpp builtins/json_*.cpp builtins/math.cpp builtins/ordered_table.cpp
  builtins/regexp_exec.cpp builtins/replacer.cpp builtins/string.cpp builtins/string_search.cpp builtins/tim_sort.cpp
  builtins/typed_array_object.cpp builtins/uri.cpp explain/state.cpp)
add_engine_part(engine_rest -Oz "${runtime_headers}" *.cpp)

# What the linker would inline makes the dispatch loop larger, and a first run waits for V8 to optimize it.
set_source_files_properties(vm/interpreter.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)

# Unoptimized, the dispatch loop gives each of its temporaries a stack slot, and its frame is enormous.
if(CMAKE_BUILD_TYPE STREQUAL Debug)
  set_source_files_properties(vm/interpreter.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
