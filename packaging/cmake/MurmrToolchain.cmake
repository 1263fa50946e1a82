# Language level, warnings, and what keeps the build short on two cores.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Parsing the Qt, Eigen and libtorch headers costs more than our own code, for the compiler and for
# clang-tidy alike. Batches pay for it once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the sources of a folder in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  # With the base directory, a second checkout hits the cache of the first.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold MURMR_HAS_MOLD)
  add_link_options($<$<BOOL:${MURMR_HAS_MOLD}>:-fuse-ld=mold> -Wl,--as-needed)
elseif(APPLE)
  # Before version 20, libc++ keeps std::stop_token behind this switch.
  add_compile_options(-fexperimental-library)
elseif(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

if(MSVC)
  # 4068 is about the pragmas that ask GCC to unroll a loop.
  add_compile_options(/utf-8 /permissive- /bigobj /wd4068)
else()
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                      -Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MURMR_WARNINGS_AS_ERRORS})

add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING)
