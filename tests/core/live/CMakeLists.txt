find_package(Qt6 REQUIRED COMPONENTS Network)
murmr_add_tests(live LINK murmr_live_client murmr_audio murmr_demo murmr_media Qt6::Network)
target_sources(test_live PRIVATE ../audio/conversation.cpp ../audio/mixture.cpp)
