add_executable(write_reference ../scripts/write_reference.c)
target_include_directories(write_reference SYSTEM PRIVATE ${sumi_lua_INCLUDE_DIRS})
target_link_libraries(write_reference PRIVATE sumi_internal)
add_test(NAME examples/reference
  COMMAND "${PROJECT_SOURCE_DIR}/scripts/reference" --check $<TARGET_FILE:write_reference>)

add_dependencies(examples_pictures_test sumi_command)
