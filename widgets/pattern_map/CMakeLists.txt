find_package(Qt6 REQUIRED COMPONENTS 3DCore 3DRender 3DExtras)
murmr_add_library(widgets_pattern_map MOC PUBLIC murmr_widgets_model PRIVATE murmr_numeric Qt6::3DCore Qt6::3DRender Qt6::3DExtras)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(murmr_widgets_pattern_map shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
# In one batch with the importer's headers, GCC takes StreamKind::Labels to shadow the type Labels.
set_source_files_properties(map_scene.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
