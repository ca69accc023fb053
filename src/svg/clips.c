#include "svg/clips.h"

#include "svg/draw.h"
#include "svg/regions.h"
#include "svg/silhouette.h"
#include "svg/transforms.h"
#include "svg/words.h"

bool find_clip(const scope *at, outline *clip)
{
    const char *reference = at->properties[SVG_CLIP_PATH];
    if (!property_is_set(at, SVG_CLIP_PATH))
        return false;
    if (!starts_like(reference, "url("))
        return scope_fault(at, FAULT_UNSUPPORTED, "sumi cannot clip by \"%.40s\": use a <clipPath>",
                           reference);
    const element *node = scope_find(at, reference, "clipPath");
    if (!node)
        return false;
    scope inner = scope_enter_definition(at, node), clipped_again = *at;

    // The clip path's own clip path applies to the same element.
    outline outer_clip = {0};
    clipped_again.outer = &inner;
    clipped_again.depth = inner.depth;
    clipped_again.properties[SVG_CLIP_PATH] = inner.properties[SVG_CLIP_PATH];
    if (find_clip(&clipped_again, &outer_clip))
        inner.clip = &outer_clip;

    silhouette parts = {0};
    inner.pass = PASS_CLIP;
    inner.parts = &parts;
    scope_transform(&inner, inner.properties[SVG_TRANSFORM]);
    if (enter_units(&inner, "clipPathUnits", at))
        draw_children(&inner);
    silhouette_edge(at, &parts, clip);
    silhouette_free(&parts);
    outline_free(&outer_clip);
    return true;
}
