# The tests of a build with SUMI_CORE_ONLY: those that need no library, no file and no shell.
set(core_tests
  graph/distances
  library/promises
  mesh/builtin
  mesh/grid
  mesh/paint
  mesh/raster
  os/path
  render/agreement
  render/layers
  render/shapes
  render/values
)

add_library(core_support STATIC
  ../support/test.c ../support/draw.c ../support/random_surface.c ../mesh/rays.c
  ../mesh/scenes.c ../render/scene.c)
target_include_directories(core_support PUBLIC . ..)
target_compile_definitions(core_support PRIVATE CORE_ONLY)
target_link_libraries(core_support PUBLIC sumi_internal)

foreach(test IN LISTS core_tests)
  string(REPLACE / _ program "${test}_test")
  add_executable(${program} ../${test}_test.c)
  target_link_libraries(${program} PRIVATE core_support)
  add_test(NAME ${test} COMMAND ${program})
endforeach()
