murmr_add_library(recording PUBLIC murmr_base PRIVATE Eigen3::Eigen)
