add_custom_target(tests)
add_custom_target(benchmarks)
murmr_add_subdirectories()
