find_package(Qt6 REQUIRED COMPONENTS Svg)
murmr_add_library(widgets_report MOC
  PUBLIC murmr_report murmr_widgets_model
  PRIVATE murmr_widgets_charts murmr_widgets_pattern_map murmr_widgets_sociogram Qt6::Svg)
murmr_add_resources(murmr_widgets_report report_style report/report.css)
