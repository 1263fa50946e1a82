murmr_add_tests(formats LINK murmr_report murmr_media murmr_test_coding_study murmr_sqlite)
target_compile_definitions(test_formats PRIVATE MURMR_KEPT_FILES="${CMAKE_CURRENT_SOURCE_DIR}")
