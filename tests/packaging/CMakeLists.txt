if(UNIX)
  add_test(NAME packaging/installed
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
endif()
