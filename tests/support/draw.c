#include "support/test.h"

sumi_pixels draw_picture(sumi_surface *s, int width, int height, const sumi_render_desc *desc)
{
    sumi_pixels picture = blank_picture(width, height);
    sumi_error error;
    if (!sumi_render(s, desc, &picture, &error))
        fail_msg("%s", error.message);
    return picture;
}
