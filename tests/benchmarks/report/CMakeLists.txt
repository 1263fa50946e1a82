murmr_add_benchmark(report LINK murmr_report murmr_demo)
add_dependencies(benchmark_report murmr-cli murmr-report)
