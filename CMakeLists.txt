# One build, two targets: the Wasm module under Emscripten, else the native library with its tests.
cmake_minimum_required(VERSION 3.25)
project(loopscope LANGUAGES C CXX)

option(LOOPSCOPE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(LOOPSCOPE_FUZZ "Instrument for libFuzzer, and build engine_fuzzer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Release is small by default. engine/CMakeLists.txt names the files that are compiled for speed.
foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_RELEASE "-Oz -DNDEBUG")
  set(CMAKE_${language}_FLAGS_DEBUG "")
endforeach()
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
# -flto stays off the link line, where it would make Emscripten build its own libraries again.
add_compile_options("$<$<CONFIG:Release>:-flto;-fno-sized-deallocation;-fno-c++-static-destructors>")
if(LOOPSCOPE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

if(LOOPSCOPE_FUZZ)
  add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

# The libraries are headers only, so both targets share them. Each is linked into a folder of its own, as the folder
# where it is installed also holds native headers that Emscripten must not see.
set(library_headers ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${library_headers})
foreach(library doctest fmt)
  find_path(${library}_parent ${library} PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_parent}/${library} ${library_headers}/${library} SYMBOLIC)
endforeach()

add_subdirectory(grammar)
add_subdirectory(engine)

if(EMSCRIPTEN)
  add_executable(engine_module bindings/embind.cpp)
  set_target_properties(engine_module PROPERTIES
    OUTPUT_NAME engine LINK_DEPENDS ${CMAKE_SOURCE_DIR}/bindings/take-compiled.js)
  target_link_libraries(engine_module PRIVATE engine embind)
  target_compile_definitions(engine_module PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_link_options(engine_module PRIVATE
    -fno-rtti -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sWASM_ASYNC_COMPILATION=0 -sINCOMING_MODULE_JS_API=printErr -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    --pre-js=${CMAKE_SOURCE_DIR}/bindings/take-compiled.js
    $<IF:$<CONFIG:Release>,-Os,--profiling-funcs>
    # Binaryen would fold the slow paths into the dispatch loop, and a first run waits for V8 to optimize that.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
else()
  file(GLOB test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
  add_executable(engine_tests ${test_sources} tests/tool/deep_stack.cpp)
  target_link_libraries(engine_tests PRIVATE engine)
  target_compile_definitions(engine_tests PRIVATE
    DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS LOOPSCOPE_TESTS_FOLDER="${CMAKE_SOURCE_DIR}/tests")
  add_executable(engine_tool tests/tool/engine_tool.cpp tests/tool/deep_stack.cpp)
  target_link_libraries(engine_tool PRIVATE engine)
  add_subdirectory(tests/fuzz)
  add_subdirectory(tests/syntax)
  enable_testing()
  add_test(NAME engine COMMAND engine_tests)
endif()
