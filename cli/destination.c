#include "destination.h"

#include "os/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Only "%d" and "%04d" in the file's own name count, so "100%.png" and "50%done.png" are pictures.
static void find_frame_number(destination *to)
{
    for (const char *at = to->pattern; (at = strchr(at, '%')); at++) {
        size_t digit_count = strspn(at + 1, "0123456789");
        const char *tail = at + 1 + digit_count;
        if (*tail++ != 'd' || digit_count > 2 || (!digit_count && isalpha((unsigned char)*tail)) ||
            (digit_count && at[1] != '0') || path_folder_length(tail) || strchr(tail, '{'))
            continue;
        to->kind = TO_SEQUENCE;
        to->marker_length = (int)(tail - at);
        to->tail_length = (int)strlen(tail);
        to->digits = (int)strtol(at + 1, NULL, 10);
    }
}

bool read_destination(const option *self, const char *text, sumi_error *error)
{
    destination *to = self->target;
    *to = (destination){.pattern = text,
                        .video = sumi_video_format_of(text),
                        .picture = sumi_picture_format_of(text),
                        .tiled = strstr(text, UDIM_MARKER)};
    if (strcmp(text, "-") == 0)
        to->kind = TO_STREAM;
    else if (to->video)
        to->kind = TO_VIDEO;
    else if (path_has_extension(text, ".glb"))
        to->kind = TO_MODEL;
    else if (to->picture)
        find_frame_number(to);
    else
        return fail(
            error,
            "a name that ends in .png, .jpg, .gif, .apng, .webp, .mp4, .webm, .mov or .glb, or -");
    return true;
}
