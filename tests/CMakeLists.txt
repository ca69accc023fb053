# Each tests/<area>/<name>_test.c is one cmocka program, run as the test "<area>/<name>". The other
# C files of its folder are linked into it. An area adds other kinds of test in its tests.cmake.
# A test with the label "outside" spends its time in other programs, and is left out of the run
# under the sanitizers.

pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET cmocka)

# With the sanitizers, the usual linker takes half a second for each program. GCC knows mold from 12 on.
find_program(SUMI_MOLD mold)
if(SUMI_SANITIZE AND SUMI_MOLD AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
  add_link_options(-fuse-ld=mold)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC sumi_internal PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

# For a test that uses support/allocations.h.
function(wrap_allocations test)
  foreach(name malloc calloc realloc aligned_alloc strdup strndup)
    target_link_options(${test} PRIVATE "LINKER:--wrap=${name}")
  endforeach()
endfunction()

function(add_test_area area)
  file(GLOB programs CONFIGURE_DEPENDS ${area}/*_test.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${area}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_(test|fuzz)\\.c$")
  add_library(${area}_helpers STATIC ${helpers} support/test.h)
  set_target_properties(${area}_helpers PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${area}_helpers PUBLIC test_support)
  foreach(source IN LISTS programs)
    string(REGEX REPLACE ".*/(.*)_test\\.c$" "\\1" name "${source}")
    add_executable(${area}_${name}_test "${source}")
    target_link_libraries(${area}_${name}_test PRIVATE ${area}_helpers)
    add_test(NAME ${area}/${name} COMMAND ${area}_${name}_test)
  endforeach()
  include("${CMAKE_CURRENT_SOURCE_DIR}/${area}/tests.cmake" OPTIONAL)
endfunction()

file(GLOB test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  */*_test.c */tests.cmake)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
foreach(area IN LISTS areas)
  add_test_area(${area})
endforeach()
