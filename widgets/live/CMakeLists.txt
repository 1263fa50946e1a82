murmr_add_library(widgets_live MOC
  PUBLIC murmr_widgets_model murmr_live
  PRIVATE murmr_demo murmr_live_client murmr_widgets_sociogram)
