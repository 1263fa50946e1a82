murmr_add_tests(base LINK murmr_base)
