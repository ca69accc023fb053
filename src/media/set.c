// Setting a parameter of any kind from text.
#include "base/decimal.h"
#include "media/source.h"
#include "sumi/media.h"
#include "sumi/values.h"
#include "surface/surface.h"

#include <math.h>
#include <string.h>

// Reads exactly `count` numbers with commas between them and any spaces round them.
static bool read_numbers(const char *text, int count, double *numbers)
{
    for (int i = 0; i < count; i++) {
        text += strspn(text, " \t");
        if (!decimal_read(&text, &numbers[i]) || !isfinite(numbers[i]))
            return false;
        text += strspn(text, " \t");
        if (*text++ != (i + 1 < count ? ',' : '\0'))
            return false;
    }
    return true;
}

static bool set_color(sumi_surface *s, const char *name, const char *text, sumi_error *error)
{
    sumi_rgba color;
    sumi_error cause;
    return sumi_parse_color(text, &color, &cause) ? sumi_set_color(s, name, color, error)
                                                  : fail(error, "'%s': %s", name, cause.message);
}

static bool set_image(sumi_surface *s, const parameter *target, const char *path, sumi_error *error)
{
    sumi_pixels pixels;
    bool ok = read_image(&s->files, path, &pixels, error) &&
              sumi_set_pixels(s, target->name, &pixels, error);
    sumi_pixels_free(&pixels);
    if (ok)
        target->picture->path = files_listed(&s->files, path);
    return ok;
}

bool sumi_set(sumi_surface *s, const char *name, const char *value, sumi_error *error)
{
    const parameter *target = surface_parameter(s, name, error);
    if (!target)
        return false;
    value = value ? value : "";
    double numbers[2];
    switch (target->kind) {
    case SUMI_PARAM_NUMBER:
        return read_numbers(value, 1, numbers)
                   ? sumi_set_number(s, name, numbers[0], error)
                   : fail(error, "'%s' needs a number such as 0.5, not '%s'", name, value);
    case SUMI_PARAM_VEC2:
        return read_numbers(value, 2, numbers)
                   ? sumi_set_vec2(s, name, numbers[0], numbers[1], error)
                   : fail(error, "'%s' needs two numbers such as 0.5,-1, not '%s'", name, value);
    case SUMI_PARAM_COLOR: return set_color(s, name, value, error);
    case SUMI_PARAM_IMAGE: return set_image(s, target, value, error);
    case SUMI_PARAM_TEXT: break;
    }
    return sumi_set_text(s, name, value, error);
}
