// A page of text as outlines, one for each glyph, where sumi's own layout puts them.
#include "../support.h"
#include "scene.h"
#include "text/block.h"

#define TURN 0.005 // radians a second, as in scenes/page.lua

static const text_block *live_block(sumi_surface *s)
{
    draw_list list;
    sumi_error error;
    require(draw_list_compile(s, &(compile_options){0}, &list, &error), error.message);
    draw_list_free(&list);
    const text_block *block = NULL;
    for (int i = 0; !block && i < s->attachments.count; i++)
        block = block_of(s, &(table){.layout = s->attachments.items[i].object});
    require(block, "the scene has no live text");
    return block;
}

static void add_points(item *to, const point *at, int count, cluster_glyph glyph, double em)
{
    for (int k = 0; k < count; k++)
        require(array_push(&to->numbers, em * (at[k].x + glyph.x)) &&
                    array_push(&to->numbers, -em * (at[k].y + glyph.y)),
                "out of memory");
}

static item glyph_item(font *face, cluster_glyph glyph, double em)
{
    item next = {ITEM_OUTLINE, WIDTH / 2.0, HEIGHT / 2.0, .speed = TURN, .color = {1, 1, 1, 1}};
    outline path = {0};
    sumi_error error;
    require(face->kind->trace(face, glyph.glyph, &path, &error), error.message);
    for (const curve *c = path.curves.items; c < path.curves.items + path.curves.count; c++) {
        require(!c->opens || array_push(&next.numbers, 0), "out of memory");
        add_points(&next, c->at, c->opens, glyph, em);
        require(array_push(&next.numbers, c->degree), "out of memory");
        add_points(&next, c->at + 1, c->degree, glyph, em);
    }
    outline_free(&path);
    return next;
}

void build_page(scene *out)
{
    // A page is nearly all edges: on the kanji, Skia and Cairo differ from each other by 3.5.
    out->mean_difference = 5;
    sumi_surface *s = load_scene(out->name);
    const text_block *block = live_block(s);
    text_layout layout = {0};
    sumi_error error;
    require(block_layout(block, &block->rules, &layout, &error), error.message);
    double em = block->style.size->value * HEIGHT / 2;
    for (int i = 0; i < layout.glyphs.count; i++) {
        item next = glyph_item(block->style.face.chain.fonts[0], layout.glyphs.items[i].is, em);
        require(array_push(&out->items, next), "out of memory");
    }
    free(layout.glyphs.items);
    sumi_surface_destroy(s);
}
