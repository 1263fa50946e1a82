add_executable(murmr main.cpp)
target_link_libraries(murmr PRIVATE murmr_shell murmr_translations)
