# sumi preview, with its page and the web export's runtime built into the command.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
sumi_embed(PAGE_FILES page page_source)
sumi_embed(RUNTIME_FILES "${PROJECT_SOURCE_DIR}/src/export/web" runtime_source)

file(GLOB sources CONFIGURE_DEPENDS *.c)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/(preview|server)\\.c$")
  list(APPEND sources absent/preview.c)
else()
  set(server libmicrohttpd>=0.9.73)
endif()
pkg_check_modules(serving REQUIRED QUIET IMPORTED_TARGET ${server} jansson)
# libmicrohttpd.pc leaves out the sockets of Windows, which a static link needs after it.
target_link_libraries(PkgConfig::serving INTERFACE ${SUMI_OS_LIBRARIES})
add_library(sumi_preview OBJECT ${sources} "${page_source}" "${runtime_source}")
target_link_libraries(sumi_preview PUBLIC sumi_internal PkgConfig::serving)
