target_include_directories(lua_library_test SYSTEM PRIVATE ${sumi_lua_INCLUDE_DIRS})

set_tests_properties(lua/sandbox PROPERTIES TIMEOUT 120)
string(COMPARE NOTEQUAL "${SUMI_SANITIZE}" "" is_sanitized)
target_compile_definitions(lua_sandbox_test PRIVATE IS_SANITIZED=${is_sanitized})

add_test(NAME lua/new COMMAND "${CMAKE_CURRENT_LIST_DIR}/new.sh" $<TARGET_FILE:sumi_command>)
