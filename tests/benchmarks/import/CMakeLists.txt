murmr_add_benchmark(import LINK murmr_import murmr_demo)
