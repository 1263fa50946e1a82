# Highway compiles a file once per instruction set and picks one at run time. Our kernels keep vectors in
# arrays, which the sets with a variable vector length do not allow.
find_package(hwy REQUIRED)
add_library(murmr_highway INTERFACE)
target_link_libraries(murmr_highway INTERFACE hwy::hwy)
target_compile_definitions(murmr_highway INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

murmr_add_library(numeric PUBLIC murmr_base PRIVATE Eigen3::Eigen murmr_highway)
# The Highway files include themselves, and Eigen is slow to compile.
set_source_files_properties(point_tile.cpp umap_layout.cpp projection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
