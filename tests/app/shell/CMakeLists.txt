murmr_add_tests(shell DISPLAY LINK murmr_shell murmr_demo murmr_media)
