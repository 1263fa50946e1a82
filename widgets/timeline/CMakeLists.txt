find_package(Qt6 REQUIRED COMPONENTS Charts)
murmr_add_library(widgets_timeline MOC PUBLIC murmr_widgets_model PRIVATE Qt6::Charts)
