# Every native build compiles the targets, so that they keep up with the engine. Only LOOPSCOPE_FUZZ links the fuzzer.
add_library(fuzz_targets OBJECT targets.cpp entry.cpp)
target_link_libraries(fuzz_targets PUBLIC engine)
if(LOOPSCOPE_FUZZ)
  add_executable(engine_fuzzer ../tool/deep_stack.cpp)
  target_link_libraries(engine_fuzzer PRIVATE fuzz_targets)
  target_link_options(engine_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
