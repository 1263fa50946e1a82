# The tests of every workspace work the window through it.
add_library(murmr_test_driver STATIC shell/driver.cpp)
target_link_libraries(murmr_test_driver PUBLIC murmr_shell Qt6::Test)

murmr_add_subdirectories()
