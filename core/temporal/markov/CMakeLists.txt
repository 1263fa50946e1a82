murmr_add_library(markov PUBLIC murmr_features PRIVATE Eigen3::Eigen)
