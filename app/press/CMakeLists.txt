add_executable(murmr-report main.cpp)
target_link_libraries(murmr-report PRIVATE murmr_widgets_report murmr_translations)
