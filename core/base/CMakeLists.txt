find_package(TBB REQUIRED)
murmr_add_library(base PUBLIC Qt6::Core PRIVATE TBB::tbb)
target_compile_definitions(murmr_base PRIVATE MURMR_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_FLAGS_SANITIZE MATCHES "sanitize=thread")
  # TBB's library is not instrumented, so its headers must not be either.
  set_source_files_properties(parallel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS MURMR_THREAD_SANITIZER)
endif()
