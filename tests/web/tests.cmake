# Each *.test.js runs under Node, with the packages that `npm ci` installs.
file(GLOB scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.test.js")
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME web/${name} COMMAND node "${script}")
  set_tests_properties(web/${name} PROPERTIES ENVIRONMENT "SUMI_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
set_tests_properties(web/data web/examples web/exports web/habits web/layout web/materials web/preview
  web/copying web/shell web/sites web/three web/wgsl web/webgpu_examples
  PROPERTIES LABELS outside)

# web/wgsl runs these.
foreach(name print_shader print_random)
  add_executable(web_${name} "${CMAKE_CURRENT_LIST_DIR}/programs/${name}.c")
  target_link_libraries(web_${name} PRIVATE test_support)
endforeach()
