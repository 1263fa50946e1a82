murmr_add_library(shell MOC
  PUBLIC murmr_widgets_model
  PRIVATE murmr_demo murmr_report murmr_widgets_floor_plan murmr_widgets_import murmr_widgets_patterns murmr_widgets_pattern_map murmr_widgets_sociogram
          murmr_widgets_report murmr_widgets_study murmr_widgets_timeline murmr_widgets_validate murmr_widgets_video)
