add_subdirectory(network)
murmr_add_library(paper PUBLIC murmr_features)
# Whatever links this finds the module built, and does not wait for it to compile.
add_library(murmr_paper_module INTERFACE)
add_dependencies(murmr_paper_module murmr_network)
target_link_libraries(murmr_paper INTERFACE murmr_paper_module)
