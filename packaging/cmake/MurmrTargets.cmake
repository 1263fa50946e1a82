# One folder is one target, made of the sources in it.

set(MURMR_TEST_SECONDS 600 CACHE STRING "How long one file of tests may run")

# murmr_add_library(NAME [MOC] [PUBLIC libraries...] [PRIVATE libraries...]) defines murmr_NAME.
# MOC is for folders with Q_OBJECT classes.
function(murmr_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(murmr_${name} STATIC ${sources})
  target_include_directories(murmr_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(murmr_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set_target_properties(murmr_${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
endfunction()

# murmr_add_program(NAME LINK libraries...) defines a program for users, with its translations.
function(murmr_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(${name} ${sources} $<$<BOOL:${MSVC}>:${PROJECT_SOURCE_DIR}/packaging/windows/utf8.manifest>)
  target_link_libraries(${name} PRIVATE ${arg_LINK} murmr_translations)
endfunction()

# murmr_add_resources(TARGET NAME GLOB) compiles in what GLOB matches in resources/, under the same path.
function(murmr_add_resources target name glob)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${glob})
  qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# murmr_add_tests(NAME [DISPLAY] LINK libraries...) defines the program test_NAME, and the CTest test
# NAME/x for each x_test.cpp of the folder. DISPLAY gives them an X server and a bus of their own.
function(murmr_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "LINK")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
  if(arg_DISPLAY)
    target_link_libraries(test_${name} PRIVATE murmr_test_main_display)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
      set(launcher ${PROJECT_SOURCE_DIR}/tests/support/with-display)
    endif()
  else()
    target_link_libraries(test_${name} PRIVATE murmr_test_main_console)
  endif()
  target_link_libraries(test_${name} PRIVATE ${arg_LINK})
  add_dependencies(tests test_${name})

  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_test$" "" topic ${stem})
    add_test(NAME ${name}/${topic} COMMAND ${launcher} $<TARGET_FILE:test_${name}> ${stem})
    set_tests_properties(${name}/${topic} PROPERTIES TIMEOUT ${MURMR_TEST_SECONDS})
  endforeach()
endfunction()

# murmr_add_benchmark(NAME LINK libraries...) defines the program benchmark_NAME from NAME.cpp.
function(murmr_add_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK")
  add_executable(benchmark_${name} ${name}.cpp)
  target_link_libraries(benchmark_${name} PRIVATE ${arg_LINK})
  add_dependencies(benchmarks benchmark_${name})
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(murmr_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
