find_package(TBB REQUIRED)
murmr_add_library(base PUBLIC Qt6::Core PRIVATE TBB::tbb)
target_compile_definitions(murmr_base PRIVATE MURMR_VERSION="${PROJECT_VERSION}")
