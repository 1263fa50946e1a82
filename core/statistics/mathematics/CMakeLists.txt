find_package(Boost REQUIRED CONFIG)
murmr_add_library(mathematics PUBLIC murmr_numeric PRIVATE Boost::headers)
