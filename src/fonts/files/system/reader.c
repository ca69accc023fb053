// Fonts by family in a build without fontconfig. A surface's reader may supply them: it is asked
// for "font.system/FAMILY/WEIGHT", with "/italic" after that for an italic.
#include "fonts/files/face.h"

#include "surface/arguments.h"

sumi_font sumi_font_system(sumi_surface *s, const sumi_font_system_desc *desc)
{
    sumi_font opened = {0};
    if (!desc || !desc->family) {
        surface_fail(s, "font.system: family is required");
        return opened;
    }
    if (s && !s->files.read)
        surface_fail_as(s, SUMI_ERROR_UNSUPPORTED,
                        "font.system: this build of sumi cannot look for the family '%s'; name its "
                        "file, as font.file does",
                        desc->family);
    int weight = desc->weight ? desc->weight : 400;
    range_argument(s, weight, 1, 1000, "font.system: weight");
    if (surface_failed(s))
        return opened;

    buffer path = {0};
    buffer_print(&path, "font.system/%s/%d%s", desc->family, weight, desc->italic ? "/italic" : "");
    sumi_font_file_desc file = {
        .path = desc->family, .axes = desc->axes, .resolution = desc->resolution};
    sumi_error error;
    fail_memory(&error);
    const buffer *contents = path.failed ? NULL : contents_of_file(s, path.bytes, false, &error);
    if (contents)
        opened = face_open(s, contents, &file, weight, "font.system");
    else
        surface_fail_wrap(s, &error, "font.system");
    buffer_free(&path);
    return opened;
}
