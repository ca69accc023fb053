// Any text as a surface, within a small budget.
#include "fuzz.h"
#include "sumi.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *source = strndup((const char *)bytes, size);
    sumi_load_desc desc = {.source = source, .seconds = 0.05, .memory = 4 << 20};
    if (source)
        sumi_surface_destroy(sumi_load("fuzz.lua", &desc, NULL));
    free(source);
    return 0;
}
