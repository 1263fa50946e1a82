find_package(Qt6 REQUIRED COMPONENTS Charts)
murmr_add_library(widgets_charts PUBLIC murmr_widgets_common murmr_statistics PRIVATE Qt6::Charts)
