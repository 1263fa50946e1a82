murmr_add_tests(media LINK murmr_media)
