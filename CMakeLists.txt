cmake_minimum_required(VERSION 3.20)
project(sumi VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "Draws animated shapes, live text, stamps and grids on surfaces")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" SUMI_TOP_LEVEL)
option(SUMI_CORE_ONLY "Build only what needs no library but C's and threads" OFF)
option(SUMI_TESTS "Build the tests and benchmarks" OFF)
option(SUMI_WERROR "Treat warnings as errors" OFF)
option(SUMI_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)
set(SUMI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(SUMI_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/options.cmake)
include(cmake/library.cmake)

# Each folder of src/ adds its own sources, and the libraries that it alone includes.
file(GLOB folders CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(list_file IN LISTS folders)
  get_filename_component(folder "${list_file}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()
sumi_link_library()

if(NOT SUMI_CORE_ONLY)
  add_subdirectory(cli)
endif()
if(SUMI_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT SUMI_SANITIZE AND NOT SUMI_CORE_ONLY)
    add_subdirectory(bench)
  endif()
endif()
