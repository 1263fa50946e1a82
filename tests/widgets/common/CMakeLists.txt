find_package(Qt6 REQUIRED COMPONENTS DBus)
murmr_add_tests(widgets_common DISPLAY LINK murmr_widgets_common Qt6::DBus)
