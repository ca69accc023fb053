#include "scripts.h"

#include <string.h>

sumi_surface *load_script(const char *source)
{
    return load_surface("test.lua", &(sumi_load_desc){.source = source});
}

sumi_pixels draw_script(const char *source, int side, const sumi_render_desc *desc)
{
    sumi_surface *s = load_script(source);
    sumi_pixels picture = draw_picture(s, side, side, desc);
    sumi_surface_destroy(s);
    return picture;
}

void keep_line(void *user, const char *line)
{
    buffer_print(user, "%s\n", line);
}

buffer run_statements(const char *statements)
{
    buffer source = {0}, printed = {0};
    buffer_print(&source, "%s\nreturn sumi.surface {}", statements);
    sumi_load_desc desc = {
        .source = source.bytes, .seconds = 100, .print = keep_line, .user = &printed};
    sumi_surface_destroy(load_surface("test.lua", &desc));
    buffer_free(&source);
    return printed;
}

void assert_prints(const char *statements, const char *expected)
{
    buffer printed = run_statements(statements);
    assert_string_equal(buffer_text(&printed), expected);
    buffer_free(&printed);
}

void assert_refused(const sumi_load_desc *desc, const char *part)
{
    sumi_error error;
    if (sumi_load("test.lua", desc, &error))
        fail_msg("this was not refused: %s", desc->source);
    if (!strstr(error.message, part))
        fail_msg("%s\ngave     %s\nand not  %s", desc->source, error.message, part);
}

void assert_each_refused(const refusal *list, int count, sumi_load_desc desc)
{
    for (int i = 0; i < count; i++) {
        desc.source = list[i].source;
        assert_refused(&desc, list[i].message);
    }
}
