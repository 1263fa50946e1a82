murmr_add_tests(report LINK murmr_report murmr_coding murmr_demo)
