murmr_add_library(report_content PUBLIC murmr_report_privacy Qt6::Gui PRIVATE murmr_media murmr_statistics)
