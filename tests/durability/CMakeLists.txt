# They limit child processes with Linux's own calls.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(test_coder coder/main.cpp)
  target_link_libraries(test_coder PRIVATE murmr_coding)
  murmr_add_tests(durability LINK murmr_project murmr_sqlite)
  target_sources(test_durability PRIVATE ../app/cli/command_line.cpp)
  target_compile_definitions(test_durability PRIVATE MURMR_KEPT_FILES="${PROJECT_SOURCE_DIR}/tests/formats")
  add_dependencies(test_durability murmr-cli test_coder)
endif()
