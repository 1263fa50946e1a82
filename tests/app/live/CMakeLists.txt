find_package(Qt6 REQUIRED COMPONENTS Network)
murmr_add_tests(live_app DISPLAY LINK murmr_test_driver murmr_demo murmr_live_client murmr_widgets_live Qt6::Network)
# For murmrCli().
target_sources(test_live_app PRIVATE ../cli/command_line.cpp)
add_dependencies(test_live_app murmr-cli)
