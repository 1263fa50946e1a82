murmr_add_library(widgets_patterns MOC PUBLIC murmr_statistics murmr_widgets_model
                  PRIVATE murmr_widgets_charts murmr_widgets_pattern_map murmr_widgets_video)
