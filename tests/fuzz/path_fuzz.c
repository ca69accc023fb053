// Any text as path data, filled by both rules and drawn as a curve.
#include "base/buffer.h"
#include "fuzz.h"
#include "sumi.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    buffer text = {0};
    buffer_add(&text, bytes, size);
    sumi_surface *s = sumi_surface_create();
    sumi_path(s, buffer_text(&text), size % 2 ? SUMI_RULE_EVENODD : SUMI_RULE_NONZERO);
    sumi_curve(s, &(sumi_curve_desc){.data = buffer_text(&text), .pen.width = sumi_number(s, 1)});
    sumi_surface_destroy(s);
    buffer_free(&text);
    return 0;
}
