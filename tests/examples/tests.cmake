add_executable(write_reference ../scripts/write_reference.c)
target_include_directories(write_reference SYSTEM PRIVATE ${sumi_lua_INCLUDE_DIRS})
target_link_libraries(write_reference PRIVATE sumi_internal)
add_test(NAME examples/reference
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/reference" --check $<TARGET_FILE:write_reference>)

add_dependencies(examples_pictures_test sumi_command)

# An example in C is run, and its picture compared with the one beside it.
foreach(example IN ITEMS c/meter meshes/paint)
  get_filename_component(name ${example} NAME)
  add_executable(${name}_example ../examples/${example}.c)
  target_link_libraries(${name}_example PRIVATE sumi_internal)
  add_test(NAME examples/${name}
    COMMAND sh -c [["$0" "$1" && compare -metric AE -fuzz 1% "$1" "$2" null:]]
      $<TARGET_FILE:${name}_example> ${name}.png "${PROJECT_SOURCE_DIR}/examples/${example}.png")
endforeach()

add_test(NAME examples/manual
  COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/manual_test.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(examples/manual PROPERTIES LABELS outside)

add_test(NAME examples/readme WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMAND sh -c [[sed -n '/^```lua/,/^```$/{/^```/!p}' README.md | diff - examples/clock.lua]])
