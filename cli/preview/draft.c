// The answer that stands in while the browser compiles a shader: the same picture, from the CPU.
#include "answers.h"

#include "base/decimal.h"
#include "picture.h"

#include <stdlib.h>

enum { LONGEST_SIDE = 4096 };

typedef ARRAY(sumi_param_info) param_list;

// Zero if it is missing.
static double number_argument(const query *asked, const char *key)
{
    const char *text = query_argument(asked, key);
    double number;
    return decimal_read(&text, &number) ? number : 0;
}

// Notes in `before` what it changes.
static bool set_numbers(sumi_surface *s, const query *asked, param_list *before, sumi_error *error)
{
    sumi_param_info info;
    const char *value;
    bool ok = true;
    for (int i = 0; ok && sumi_param_at(s, i, &info); i++) {
        ok = query_value(asked, info.kind_name, info.name, &value, error);
        if (ok && value && info.width)
            ok = (array_push(before, info) || fail_memory(error)) &&
                 sumi_set(s, info.name, value, error);
    }
    return ok;
}

static void put_back(sumi_surface *s, const sumi_param_info *before)
{
    const double *v = before->value;
    if (before->width == 1)
        sumi_set_number(s, before->name, v[0], NULL);
    else if (before->width == 2)
        sumi_set_vec2(s, before->name, v[0], v[1], NULL);
    else
        sumi_set_color(s, before->name, (sumi_rgba){v[0], v[1], v[2], v[3]}, NULL);
}

static bool make_room(sumi_pixels *out, const query *asked, sumi_error *error)
{
    double width = number_argument(asked, "width"), height = number_argument(asked, "height");
    if (!(width >= 1 && width <= LONGEST_SIDE && height >= 1 && height <= LONGEST_SIDE))
        return fail(error, "a draft's sides must be from 1 to %d", LONGEST_SIDE);
    *out = (sumi_pixels){calloc((size_t)width * (size_t)height, 4), (int)width, (int)height};
    return out->rgba || fail_memory(error);
}

static bool draw(const session *state, const query *asked, const sumi_pixels *target,
                 sumi_error *error)
{
    sumi_camera camera = {number_argument(asked, "yaw"), number_argument(asked, "pitch"),
                          number_argument(asked, "distance")};
    sumi_render_desc desc = {.time = number_argument(asked, "time"),
                             .now = number_argument(asked, "now"),
                             .camera = &camera};
    sumi_mesh *builtin = NULL;
    param_list before = {0};
    bool ok = session_mesh(state, asked, &desc.mesh, &builtin, error) &&
              session_set_texts(state, asked, error) &&
              set_numbers(state->surface, asked, &before, error) &&
              sumi_render(state->surface, &desc, target, error);
    for (int i = 0; i < before.count; i++)
        put_back(state->surface, &before.items[i]);
    free(before.items);
    sumi_mesh_destroy(builtin);
    return ok;
}

json_t *answer_draft(session *state, const query *asked)
{
    sumi_error error = state->fault;
    sumi_pixels pixels = {0};
    bool ok = !*error.message && session_set_plain(state, asked, &error) &&
              (state->surface || fail_memory(&error)) && make_room(&pixels, asked, &error) &&
              draw(state, asked, &pixels, &error);
    json_t *answer =
        ok ? json_pack("{ss so}", "edition", state->edition, "png", pixels_json(&pixels))
           : json_pack("{so}", "error", fault_json(state, &error));
    free(pixels.rgba);
    return answer;
}
