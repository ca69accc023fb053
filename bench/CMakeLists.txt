# Each bench/<name>.c is the program build/bench/<name>. The C files of bench/<name>/ are linked
# into it, and bench/<name>.cmake, if there is one, adds what else it needs to the target ${bench}:
#
#   bench_packages(cairo)

function(bench_packages)
  pkg_check_modules(${bench}_peers REQUIRED QUIET IMPORTED_TARGET ${ARGN})
  target_link_libraries(${bench} PRIVATE PkgConfig::${bench}_peers)
endfunction()

file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS programs)
  get_filename_component(name "${source}" NAME_WE)
  set(bench bench_${name})
  file(GLOB parts CONFIGURE_DEPENDS ${name}/*.c)
  add_executable(${bench} "${source}" ${parts})
  set_target_properties(${bench} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${bench} PRIVATE sumi_internal)
  target_compile_definitions(${bench} PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
  include("${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake" OPTIONAL)
endforeach()
