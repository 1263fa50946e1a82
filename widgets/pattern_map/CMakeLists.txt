murmr_add_library(widgets_pattern_map MOC PUBLIC murmr_widgets_model PRIVATE murmr_numeric)

find_package(Qt6 QUIET COMPONENTS 3DCore 3DRender 3DExtras)
if(TARGET Qt6::3DExtras)
  target_link_libraries(murmr_widgets_pattern_map PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
  murmr_add_resources(murmr_widgets_pattern_map shaders shaders/*)
else()
  message(STATUS "Qt 3D was not found: the map of patterns will be drawn in software")
  target_compile_definitions(murmr_widgets_pattern_map PUBLIC MURMR_WITHOUT_QT3D)
  set_source_files_properties(qt3d_canvas.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

