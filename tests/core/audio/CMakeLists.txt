murmr_add_tests(audio LINK murmr_audio murmr_demo murmr_media)
