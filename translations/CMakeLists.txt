# Linking murmr_translations puts the catalogues into a program.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(murmr_translations OBJECT)
target_link_libraries(murmr_translations PRIVATE Qt6::Core)
qt_add_lrelease(murmr_translations TS_FILES ${catalogues} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(murmr_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Brings the catalogues in line with the sources. English lists only its plurals.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -disable-heuristic similartext -disable-heuristic number
            -tr-function-alias tr+=phrase -I . app core widgets)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/murmr_en.ts)
list(REMOVE_ITEM catalogues ${english})
add_custom_target(update_catalogues
  COMMAND ${lupdate} -ts ${catalogues}
  COMMAND ${lupdate} -pluralonly -ts ${english}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
