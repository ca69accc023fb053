// The parts of exporting that use the media library. core.c stands in when that is not built.
#include "export/target.h"
#include "media/encode_png.h"
#include "os/output.h"

bool export_png(const sumi_pixels *pixels, bool packed, buffer *png, sumi_error *error)
{
    png_encoder encoder = {.packed = packed};
    bool done = encode_png(&encoder, pixels, error);
    if (done)
        buffer_add(png, encoder.file, encoder.file_size);
    png_encoder_free(&encoder);
    return done && (!png->failed || fail_memory(error));
}

sumi_mesh *export_mesh(sumi_surface *s, const char *name, sumi_error *error)
{
    return sumi_mesh_load(name, s, error);
}

bool sumi_bundle_write(const sumi_bundle *bundle, const char *folder, sumi_error *error)
{
    if (!bundle || !folder)
        return fail(error, "writing an export needs its bundle and a folder");
    output_set set = {0};
    bool done = true;
    sumi_file_info file;
    for (int i = 0; done && sumi_bundle_file(bundle, i, &file); i++)
        done = output_add_in(&set, folder, file.name, file.bytes, file.size, error);
    done = done && output_commit(&set, error);
    output_discard(&set);
    return done;
}
