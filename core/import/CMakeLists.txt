find_package(FastFloat REQUIRED)
find_package(date REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

murmr_add_library(import
  PUBLIC murmr_recording
  PRIVATE murmr_audio murmr_media Eigen3::Eigen FastFloat::fast_float date::date PkgConfig::xxhash)
file(GLOB parts CONFIGURE_DEPENDS */*.cpp */*.h)
target_sources(murmr_import PRIVATE ${parts})
# Dates in data files are in English, whatever the system's language.
set_property(TARGET date::date PROPERTY INTERFACE_COMPILE_DEFINITIONS ONLY_C_LOCALE=1 HAS_STRING_VIEW=1)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 wrongly finds an uninitialised value inside date::from_stream.
  set_source_files_properties(text/time_reader.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
murmr_add_resources(murmr_import profiles profiles/*.json)
