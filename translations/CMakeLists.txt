# Linking murmr_translations puts the catalogues into a program.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(murmr_translations OBJECT)
target_link_libraries(murmr_translations PRIVATE Qt6::Core)
qt_add_lrelease(murmr_translations TS_FILES ${catalogues} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(murmr_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
