#include "text/font.h"

#include "surface/arguments.h"

#include "sumi/lettering.h"
#include "sumi/text.h"

static sumi_font add_chain(sumi_surface *s, const font_chain *chain)
{
    font_chain *kept = surface_alloc(s, sizeof *kept);
    if (kept)
        *kept = *chain;
    return surface_handle(sumi_font, s, HANDLE_FONT, kept);
}

sumi_font font_add(sumi_surface *s, const font *description)
{
    font *kept = surface_alloc(s, sizeof *kept);
    if (!kept)
        return (sumi_font){0};
    *kept = *description;
    kept->owner = s;
    kept->name = surface_string(s, description->name);
    return add_chain(s, &(font_chain){.fonts = {kept}, .count = 1});
}

const font_chain *font_argument(sumi_surface *s, sumi_font id, const char *what)
{
    if (id.id)
        return surface_object(s, HANDLE_FONT, id, what);
    static const attachment_kind DEFAULT_FONT = {0};
    font_chain *chain = surface_attached(s, &DEFAULT_FONT);
    if (chain)
        return chain;
    sumi_font strokes = sumi_font_strokes(s, NULL);
    chain = surface_object(s, HANDLE_FONT, strokes, what);
    return chain && surface_attach(s, &DEFAULT_FONT, chain) ? chain : NULL;
}

int font_chain_find(const font_chain *chain, const font *member)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->fonts[i] == member)
            return i;
    return -1;
}

bool font_chain_has(const font_chain *chain, uint32_t c)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->fonts[i]->kind->find(chain->fonts[i], c) != NO_GLYPH)
            return true;
    return false;
}

bool font_chain_extend(font_chain *chain, font *next)
{
    if (font_chain_find(chain, next) >= 0)
        return true;
    if (chain->count == MOST_FALLBACKS)
        return false;
    chain->fonts[chain->count++] = next;
    return true;
}

sumi_font sumi_font_fallback(sumi_surface *s, const sumi_font *fonts, int count)
{
    font_chain joined = {0};
    count = list_argument(s, fonts, count, "fallback");
    for (int i = 0; i < count; i++) {
        const font_chain *part = fonts[i].id ? font_argument(s, fonts[i], "fallback") : NULL;
        for (int k = 0; part && k < part->count; k++)
            if (!font_chain_extend(&joined, part->fonts[k]))
                surface_fail_as(s, SUMI_ERROR_LIMIT, "fallback: a chain holds at most %d fonts",
                                MOST_FALLBACKS);
    }
    if (joined.count == 0)
        surface_fail(s, "fallback: there is no font in the list");
    return add_chain(s, &joined);
}

// Goes up whenever a text parameter changes.
static unsigned text_revision(const sumi_surface *s)
{
    unsigned revision = 0;
    for (int i = 0; i < s->parameters.count; i++)
        if (s->parameters.items[i]->kind->storage == STORES_TEXT)
            revision += s->parameters.items[i]->version;
    return revision;
}

// While no text changes, the idle glyphs are those that the next export would make again. But
// other surfaces leave theirs in a font that is shared.
static bool trim_font(font *self, unsigned revision, sumi_error *error)
{
    if (!self || !self->kind->trim || (self->trimmed_at == revision && !self->owner->holds_assets))
        return true;
    if (!self->kind->trim(self, error))
        return false;
    self->trimmed_at = revision;
    return true;
}

bool fonts_trim(sumi_surface *s, sumi_error *error)
{
    unsigned revision = text_revision(s);
    for (int i = 0; i < s->handles.count; i++) {
        if (s->handles.items[i].kind != HANDLE_FONT)
            continue;
        // Each font is the first of the chain that font_add made for it.
        font *first = ((const font_chain *)s->handles.items[i].object)->fonts[0];
        if (!trim_font(first, revision, error) || !trim_font(first->traced[0], revision, error) ||
            !trim_font(first->traced[1], revision, error))
            return false;
    }
    return true;
}
