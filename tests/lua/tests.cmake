target_include_directories(lua_library_test SYSTEM PRIVATE ${sumi_lua_INCLUDE_DIRS})

set_tests_properties(lua/sandbox PROPERTIES TIMEOUT 120)
if(NOT SUMI_SANITIZE) # sanitizers reserve terabytes of address space
  add_test(NAME lua/sandbox_capped
    COMMAND sh -c "ulimit -v 400000 && ulimit -t 20 && exec $<TARGET_FILE:lua_sandbox_test>")
endif()

add_test(NAME lua/new COMMAND "${CMAKE_CURRENT_LIST_DIR}/new.sh" $<TARGET_FILE:sumi_command>)
