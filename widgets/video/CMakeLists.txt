find_package(Qt6 REQUIRED COMPONENTS Multimedia)
murmr_add_library(widgets_video MOC PUBLIC murmr_widgets_model PRIVATE murmr_media Qt6::Multimedia)
