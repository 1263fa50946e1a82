murmr_add_tests(video DISPLAY LINK murmr_widgets_video murmr_media)
target_sources(test_video PRIVATE ${PROJECT_SOURCE_DIR}/tests/core/media/clips.cpp)
