murmr_add_library(report PUBLIC murmr_analysis murmr_coding Qt6::Gui PRIVATE murmr_media murmr_statistics)
qt_add_resources(murmr_report dictionary PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/report/dictionary.txt)
