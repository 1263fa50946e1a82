murmr_add_benchmark(interface LINK murmr_shell murmr_demo murmr_widgets_pattern_map Qt6::Test)
