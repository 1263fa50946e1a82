murmr_add_benchmark(demo LINK murmr_demo)
