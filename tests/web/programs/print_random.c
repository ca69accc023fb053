// `print_random COUNT` prints the wgsl exports of that many random surfaces, a JSON string to a
// line. It fails if one cannot go to three-webgpu, whose two languages must share their tables.
#include "shader/names.h"
#include "support/random_surface.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_export(sumi_surface *s, sumi_error *error)
{
    sumi_bundle *nodes = sumi_export(s, &(sumi_export_desc){.target = "three-webgpu"}, error);
    sumi_bundle *plain =
        nodes ? sumi_export(s, &(sumi_export_desc){.target = "wgsl"}, error) : NULL;
    sumi_file_info source;
    bool done = plain && sumi_bundle_file(plain, 0, &source);
    if (done) {
        buffer line = {0};
        put_quoted(&line, source.bytes);
        puts(buffer_text(&line));
        buffer_free(&line);
    }
    sumi_bundle_destroy(nodes);
    sumi_bundle_destroy(plain);
    return done;
}

int main(int argc, char **argv)
{
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    for (long seed = 1; seed <= count; seed++) {
        sumi_error error;
        sumi_surface *s = random_surface((uint64_t)seed);
        bool done = print_export(s, &error);
        sumi_surface_destroy(s);
        if (!done) {
            fprintf(stderr, "seed %ld: %s\n", seed, error.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
