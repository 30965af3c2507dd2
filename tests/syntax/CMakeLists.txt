# The tool through which the tests in this folder see the front end.
add_executable(dump_syntax dump_syntax.cpp)
target_link_libraries(dump_syntax PRIVATE engine)
