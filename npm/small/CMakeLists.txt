# What a small module links ahead of the libraries: see lacks.h.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
sumi_embed(DRAWING_TEMPLATES "${PROJECT_SOURCE_DIR}/src" drawing_templates EXCEPT "(^|/src/)export/")
sumi_embed(RUNTIME_FILES "${PROJECT_SOURCE_DIR}/src/export/web" runtime_shaders EXCEPT "\\.(js|in|html)$")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(sumi_stand_ins OBJECT ${sources} "${drawing_templates}" "${runtime_shaders}")
pkg_check_modules(replaced REQUIRED QUIET freetype2)
target_include_directories(sumi_stand_ins SYSTEM PRIVATE ${replaced_INCLUDE_DIRS})
target_link_libraries(sumi_stand_ins PRIVATE sumi_internal)
target_link_options(sumi_stand_ins INTERFACE LINKER:--wrap=FT_New_Memory_Face,--wrap=sumi_export)
