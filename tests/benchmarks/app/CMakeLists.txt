murmr_add_benchmark(interface LINK murmr_shell murmr_demo Qt6::Test)
