add_library(murmr_test_support STATIC files.cpp runner.cpp)
target_link_libraries(murmr_test_support PUBLIC murmr_base Qt6::Test)

foreach(kind console display)
  add_library(murmr_test_main_${kind} STATIC main_${kind}.cpp)
  target_link_libraries(murmr_test_main_${kind} PUBLIC murmr_test_support)
endforeach()
target_link_libraries(murmr_test_main_display PUBLIC Qt6::Widgets)
