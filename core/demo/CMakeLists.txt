murmr_add_library(demo PUBLIC murmr_recording Qt6::Gui PRIVATE murmr_media)
