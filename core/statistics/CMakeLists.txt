find_package(Boost REQUIRED CONFIG)
murmr_add_library(statistics PUBLIC murmr_project PRIVATE Boost::headers)
