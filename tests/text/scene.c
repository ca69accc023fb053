#include "scene.h"

#include "text/block.h"

#include <string.h>

int make_surface(void **state)
{
    *state = sumi_surface_create();
    return *state == NULL;
}

int free_surface(void **state)
{
    sumi_surface_destroy(*state);
    return 0;
}

sumi_font system_font(sumi_surface *s, const char *family)
{
    sumi_font found = sumi_font_system(s, &(sumi_font_system_desc){.family = family});
    if (!found.id)
        fail_msg("%s", sumi_surface_error(s));
    return found;
}

void fill_white(sumi_surface *s, sumi_shape text)
{
    sumi_add_layer(s, sumi_fill(s, text, sumi_color(s, "white")));
}

const char *compile_error(sumi_surface *s, sumi_error *error)
{
    draw_list list;
    bool ok =
        draw_list_compile(s, &(compile_options){0}, &list, error) && surface_refresh(s, error);
    draw_list_free(&list);
    return ok ? "" : error->message;
}

table *live_table(sumi_surface *s)
{
    assert_string_equal(compile_error(s, &(sumi_error){0}), "");
    for (int i = 0; i < s->attachments.count; i++) {
        const text_block *block = block_of(s, &(table){.layout = s->attachments.items[i].object});
        if (block)
            return block->grid.rows;
    }
    fail_msg("the surface has no live text");
}
