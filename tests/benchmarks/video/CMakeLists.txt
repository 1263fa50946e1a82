murmr_add_benchmark(video LINK murmr_widgets_video Qt6::Test)
