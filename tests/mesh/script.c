#include "script.h"

#include <stdio.h>

sumi_surface *surface_of(const char *format, ...)
{
    char source[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(source, sizeof source, format, arguments);
    va_end(arguments);
    sumi_load_desc desc = {
        .source = source, .allow = (const char *[]){TEST_MODELS}, .allow_count = 1};
    return load_surface(SOURCE_DIR "/tests/mesh/test.lua", &desc);
}

sumi_mesh *mesh_of(const char *path)
{
    sumi_error error;
    sumi_mesh *mesh = sumi_mesh_load(path, NULL, &error);
    if (!mesh)
        fail_msg("%s", error.message);
    return mesh;
}
