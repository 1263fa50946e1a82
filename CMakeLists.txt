cmake_minimum_required(VERSION 3.22)
project(murmr VERSION 0.1.0 DESCRIPTION "See how groups work together in mixed reality" LANGUAGES C CXX)

option(MURMR_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)
include(MurmrToolchain)
include(MurmrTargets)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Test)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
include(MurmrInstall)

enable_testing()
# Out of the default target, so that a user who only runs the app does not wait for them.
add_subdirectory(tests EXCLUDE_FROM_ALL)
