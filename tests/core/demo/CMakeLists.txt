murmr_add_tests(demo LINK murmr_demo murmr_media)
