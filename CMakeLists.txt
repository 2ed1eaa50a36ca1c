cmake_minimum_required(VERSION 3.22)
project(Gridwright VERSION 3.0.0 LANGUAGES CXX
    DESCRIPTION "Nonogram editor and block game workbench")

option(GRIDWRIGHT_STRICT "Treat compiler warnings as errors" OFF)
option(GRIDWRIGHT_UNITY "Compile the sources of a folder as one unit" ON)
option(GRIDWRIGHT_TESTS "Build the tests" ON)
option(GRIDWRIGHT_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDWRIGHT_FUZZ "Build the fuzz targets (needs Clang)" OFF)
set(GRIDWRIGHT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize")

if(WIN32)
    enable_language(RC)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg PrintSupport LinguistTools)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(packaging)

if(GRIDWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
