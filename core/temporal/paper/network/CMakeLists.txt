# Loading libtorch takes most of a second, so the network is a module that is loaded on first use.
find_package(Torch REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(murmr_network MODULE ${sources})
target_include_directories(murmr_network PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(murmr_network PRIVATE torch murmr_highway)
# As C++20, the headers of libtorch 1.13 do not pass Clang, and so not clang-tidy.
set_target_properties(murmr_network PROPERTIES CXX_STANDARD 17 WINDOWS_EXPORT_ALL_SYMBOLS ON)
# Highway includes this file once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_FLAGS_SANITIZE MATCHES "sanitize=thread")
  # Checking each vector that is loaded would make one training take minutes.
  set_source_files_properties(kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()
