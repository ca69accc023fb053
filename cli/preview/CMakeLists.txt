# sumi preview, with its page built into the command.
set(folder "${CMAKE_CURRENT_SOURCE_DIR}/page")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/page_files.c")
set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
file(GLOB page CONFIGURE_DEPENDS "${folder}/*")
add_custom_command(OUTPUT "${embedded}" DEPENDS ${page} "${script}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DOUTPUT=${embedded}"
    -DTABLE=PAGE_FILES -P "${script}")

pkg_check_modules(microhttpd REQUIRED QUIET IMPORTED_TARGET libmicrohttpd>=0.9.73)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(sumi_preview OBJECT ${sources} "${embedded}")
target_link_libraries(sumi_preview PUBLIC sumi_internal PkgConfig::microhttpd)
