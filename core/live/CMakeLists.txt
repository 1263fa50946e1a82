find_package(Qt6 REQUIRED COMPONENTS Network)
find_package(OpenSSL 3 REQUIRED)
murmr_add_library(live MOC PUBLIC murmr_analysis PRIVATE murmr_audio Eigen3::Eigen Qt6::Network OpenSSL::Crypto)
add_subdirectory(client)
