murmr_add_library(structure PUBLIC murmr_recording PRIVATE Eigen3::Eigen)
