// A string pattern, a subject and a replacement, one to a line, through the sandbox's matcher.
#include "base/buffer.h"
#include "fuzz.h"
#include "sumi.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    buffer source = {0};
    buffer_put(&source,
               "local function try(p, s, r) s = s or '' pcall(s.find, s, p) "
               "pcall(s.match, s, p, -3) pcall(s.gsub, s, p, r) for _ in s:gmatch(p) do end "
               "end try('");
    for (size_t i = 0; i < size; i++)
        buffer_print(&source, bytes[i] == '\n' ? "', '" : "\\%03d", bytes[i]);
    buffer_put(&source, "')");
    sumi_load_desc desc = {.source = buffer_text(&source), .seconds = 0.02, .memory = 4 << 20};
    sumi_surface_destroy(sumi_load("fuzz.lua", &desc, NULL));
    buffer_free(&source);
    return 0;
}
