murmr_add_tests(validate DISPLAY LINK murmr_test_driver murmr_test_coding_study murmr_widgets_timeline murmr_widgets_validate)
# For murmrCli().
target_sources(test_validate PRIVATE ../cli/command_line.cpp)
add_dependencies(test_validate murmr-cli)
