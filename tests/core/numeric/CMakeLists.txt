add_subdirectory(support)
murmr_add_tests(numeric LINK murmr_numeric_support)
