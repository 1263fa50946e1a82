add_subdirectory(study)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
murmr_add_tests(coding LINK murmr_test_coding_study murmr_media murmr_report ${SQLITECPP_LIBRARY})
