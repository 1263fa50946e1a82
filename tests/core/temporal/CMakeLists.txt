add_subdirectory(planted)
murmr_add_tests(temporal LINK murmr_planted murmr_numeric_support Eigen3::Eigen)
