set(folder "${CMAKE_CURRENT_SOURCE_DIR}/templates")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/template_files.c")
set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
file(GLOB_RECURSE templates CONFIGURE_DEPENDS "${folder}/*")
add_custom_command(OUTPUT "${embedded}" DEPENDS ${templates} "${script}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DOUTPUT=${embedded}"
    -DTABLE=TEMPLATE_FILES -P "${script}")

file(GLOB sources CONFIGURE_DEPENDS *.c printer/*.c targets/*.c)
if(SUMI_CORE_ONLY)
  sumi_part(emit SOURCES ${sources} "${embedded}" files/core.c)
else()
  sumi_part(emit SOURCES ${sources} "${embedded}" files/media.c)
endif()
