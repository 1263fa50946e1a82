murmr_add_tests(shell DISPLAY LINK murmr_test_driver murmr_demo murmr_media)
set_source_files_properties(driver.cpp PROPERTIES HEADER_FILE_ONLY ON)
