add_subdirectory(network)
murmr_add_library(temporal PUBLIC murmr_recording murmr_numeric)
# Whatever links this finds the module built, and does not wait for it to compile.
add_library(murmr_temporal_module INTERFACE)
add_dependencies(murmr_temporal_module murmr_network)
target_link_libraries(murmr_temporal INTERFACE murmr_temporal_module)
