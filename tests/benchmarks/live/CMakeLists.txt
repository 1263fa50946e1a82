find_package(Qt6 REQUIRED COMPONENTS Network)
murmr_add_benchmark(live LINK murmr_live murmr_demo Qt6::Network Qt6::Test)
