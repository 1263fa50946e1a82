find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
murmr_add_tests(translations LINK murmr_report murmr_temporal murmr_translations)
# For murmrCli().
target_sources(test_translations PRIVATE ../app/cli/command_line.cpp)
target_compile_definitions(test_translations PRIVATE MURMR_SOURCES="${PROJECT_SOURCE_DIR}"
                                                     MURMR_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
add_dependencies(test_translations murmr-cli murmr-report)
