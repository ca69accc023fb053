// The axes of a variable font, set alike for its outlines and for its shaping.
#include "fonts/files/face.h"

#include <hb-ot.h>
#include FT_MULTIPLE_MASTERS_H

#include <math.h>
#include <string.h>

typedef struct {
    hb_ot_var_axis_info_t axes[MOST_AXES];
    FT_Fixed values[MOST_AXES];
    unsigned count;
} design;

static int find_axis(const design *chosen, hb_tag_t tag)
{
    for (unsigned i = 0; i < chosen->count; i++)
        if (chosen->axes[i].tag == tag)
            return (int)i;
    return -1;
}

static bool fail_axis(const font_face *self, const design *chosen, const char *setting, int length,
                      sumi_error *error)
{
    fail(error, "cannot set '%.*s' in '%s', which %s", length, setting, self->desc.path,
         chosen->count ? "has" : "is not a variable font");
    for (unsigned i = 0; i < chosen->count; i++) {
        char tag[4];
        hb_tag_to_string(chosen->axes[i].tag, tag);
        fail(error, "%s%s %.4s from %g to %g", error->message, i ? "," : "", tag,
             chosen->axes[i].min_value, chosen->axes[i].max_value);
    }
    return false;
}

static bool apply_settings(const font_face *self, design *chosen, sumi_error *error)
{
    for (const char *next = self->desc.axes; *(next += strspn(next, ", "));) {
        int length = (int)strcspn(next, ",");
        hb_variation_t setting;
        bool read = hb_variation_from_string(next, length, &setting);
        int axis = read ? find_axis(chosen, setting.tag) : -1;
        if (axis < 0 || !(setting.value >= chosen->axes[axis].min_value &&
                          setting.value <= chosen->axes[axis].max_value))
            return fail_axis(self, chosen, next, length, error);
        chosen->values[axis] = lround(setting.value * 65536.0);
        next += length;
    }
    return true;
}

bool face_vary(font_face *self, sumi_error *error)
{
    design chosen = {.count = MOST_AXES};
    hb_ot_var_get_axis_infos(hb_font_get_face(self->shaper), 0, &chosen.count, chosen.axes);
    if (chosen.count && FT_Get_Var_Design_Coordinates(self->face, chosen.count, chosen.values))
        return face_fail(self, error, "the axes of '%s' are damaged", self->desc.path);
    int weight = find_axis(&chosen, HB_OT_TAG_VAR_AXIS_WEIGHT);
    if (self->weight && weight >= 0)
        chosen.values[weight] = lround(
            fmin(fmax(self->weight, chosen.axes[weight].min_value), chosen.axes[weight].max_value) *
            65536);
    if (!apply_settings(self, &chosen, error))
        return false;
    if (!chosen.count)
        return true;
    float coordinates[MOST_AXES];
    for (unsigned i = 0; i < chosen.count; i++)
        coordinates[i] = chosen.values[i] / 65536.0F;
    hb_font_set_var_coords_design(self->shaper, coordinates, chosen.count);
    return !FT_Set_Var_Design_Coordinates(self->face, chosen.count, chosen.values) ||
           face_fail(self, error, "the axes of '%s' are damaged", self->desc.path);
}
