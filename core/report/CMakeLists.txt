murmr_add_library(report PUBLIC murmr_project)
