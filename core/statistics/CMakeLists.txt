murmr_add_subdirectories()
