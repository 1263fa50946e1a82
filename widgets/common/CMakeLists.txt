find_package(Qt6 REQUIRED COMPONENTS DBus Svg)
murmr_add_library(widgets_common MOC PUBLIC murmr_base Qt6::Widgets PRIVATE Qt6::DBus Qt6::Svg)
murmr_add_resources(murmr_widgets_common style style/*)
