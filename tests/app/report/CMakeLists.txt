murmr_add_tests(report_app DISPLAY LINK murmr_widgets_report murmr_demo)
# For murmrCli().
target_sources(test_report_app PRIVATE ../cli/command_line.cpp)
add_dependencies(test_report_app murmr-cli murmr-report)
