murmr_add_tests(recording LINK murmr_recording)
