murmr_add_benchmark(microphones LINK murmr_audio murmr_demo murmr_media murmr_test_support)
target_sources(benchmark_microphones PRIVATE ../../core/audio/conversation.cpp ../../core/audio/mixture.cpp)
