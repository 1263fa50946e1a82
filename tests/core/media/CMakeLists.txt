find_package(Qt6 REQUIRED COMPONENTS Network)
murmr_add_tests(media LINK murmr_media Qt6::Network)
