# The tests replay past findings through the same targets. Only LOOPSCOPE_FUZZ links the fuzzer itself.
add_library(fuzz_targets OBJECT targets.cpp entry.cpp)
target_link_libraries(fuzz_targets PUBLIC engine)
target_link_libraries(engine_tests PRIVATE fuzz_targets)
if(LOOPSCOPE_FUZZ)
  add_executable(engine_fuzzer ../tool/deep_stack.cpp)
  target_link_libraries(engine_fuzzer PRIVATE fuzz_targets)
  target_link_options(engine_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
