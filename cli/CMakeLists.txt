# The command: a file for each of its subcommands. One that needs a library of its own adds it here.
file(GLOB sources CONFIGURE_DEPENDS *.c info/*.c)
if(EMSCRIPTEN)
  add_library(sumi_command STATIC ${sources}) # each module takes what it needs
else()
  add_executable(sumi_command ${sources} ${SUMI_COMMAND_RESOURCES})
endif()
set_target_properties(sumi_command PROPERTIES
  OUTPUT_NAME sumi RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(sumi_command PRIVATE sumi_internal)
target_link_options(sumi_command PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>)

find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(sumi_command PRIVATE "${CSV_LIBRARY}")

add_subdirectory(preview)
target_link_libraries(sumi_command PRIVATE sumi_preview)
