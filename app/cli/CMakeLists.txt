find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(murmr-cli ${sources})
target_link_libraries(murmr-cli PRIVATE murmr_analysis murmr_coding murmr_demo murmr_report murmr_translations CLI11::CLI11)
