// Declaring parameters, and setting them between frames.
#include "base/limits.h"
#include "base/utf8.h"
#include "surface/arguments.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const KIND_NAMES[] = {"a number", "a vec2", "a colour", "an image", "text"};

static parameter *find(const sumi_surface *s, const char *name)
{
    for (int i = 0; i < s->parameters.count; i++)
        if (strcmp(s->parameters.items[i]->name, name) == 0)
            return s->parameters.items[i];
    return NULL;
}

parameter *surface_parameter(const sumi_surface *s, const char *name, sumi_error *error)
{
    name = name ? name : "";
    parameter *found = find(s, name);
    if (found)
        return found;
    suggestion search = {.typed = name};
    buffer names = {0};
    for (int i = 0; i < s->parameters.count; i++) {
        suggestion_offer(&search, s->parameters.items[i]->name);
        buffer_print(&names, "%s%s", i ? ", " : "", s->parameters.items[i]->name);
    }
    if (search.best)
        fail(error, "there is no parameter '%s'; did you mean '%s'?", name, search.best);
    else
        fail(error, "there is no parameter '%s'; the surface has %s", name,
             names.size ? buffer_text(&names) : "none");
    buffer_free(&names);
    return NULL;
}

static bool check_text(const char *text, const char *name, sumi_error *error)
{
    size_t size = strlen(text), valid = utf8_valid_length(text);
    if (size > LIMIT_STRING_BYTES)
        return fail(error, "the text for '%s' is longer than the limit of %d bytes", name,
                    LIMIT_STRING_BYTES);
    return valid == size ||
           fail(error, "the text for '%s' is not valid UTF-8 at byte %zu", name, valid + 1);
}

static bool check_numbers(const double value[4], const char *name, sumi_error *error)
{
    for (int i = 0; i < 4; i++)
        if (!(fabs(value[i]) <= FLT_MAX))
            return fail(error, "the value of '%s' must be a finite number", name);
    return true;
}

static bool has_same_default(const parameter *a, const parameter *b)
{
    bool same = a->kind == b->kind && a->initial_picture == b->initial_picture;
    for (int i = 0; i < 4; i++)
        same = same && a->initial[i] == b->initial[i];
    return same && (!a->initial_text || strcmp(a->initial_text, b->initial_text) == 0);
}

static bool check_declaration(const parameter *wanted, sumi_error *error)
{
    const char *name = wanted->name;
    if (!name || !*name || utf8_valid_length(name) != strlen(name))
        return fail(error, "a parameter needs a name, in UTF-8");
    if (wanted->string.max_length < 0 || wanted->string.max_length > LIMIT_STRING_BYTES)
        return fail(error, "the max_length of '%s' must be from 1 to %d", name, LIMIT_STRING_BYTES);
    return check_numbers(wanted->initial, name, error) &&
           check_numbers((double[4]){wanted->range.min, wanted->range.max}, name, error) &&
           (!wanted->initial_text || (check_text(wanted->initial_text, name, error) &&
                                      check_text(wanted->string.chars, name, error)));
}

static bool assign_text(parameter *target, const char *text, sumi_error *error)
{
    if (target->text && strcmp(target->text, text) == 0)
        return true;
    char *copy = strdup(text);
    if (!copy)
        return fail_memory(error);
    free(target->text);
    target->text = copy;
    target->version++;
    return true;
}

static bool assign_initial_picture(parameter *target, sumi_error *error)
{
    const image_level *from = &target->initial_picture->raw;
    if (!image_resize(target->picture, from->width, from->height, error))
        return false;
    memcpy(target->picture->raw.texels, from->texels,
           sizeof(uint32_t) * from->width * from->height);
    target->picture->path = target->initial_picture->path;
    return true;
}

static bool reset(parameter *target, sumi_error *error)
{
    if (target->initial_text)
        return assign_text(target, target->initial_text, error);
    if (target->initial_picture && !assign_initial_picture(target, error))
        return false;
    memcpy(target->value, target->initial, sizeof target->value);
    target->version++;
    return true;
}

static parameter *add_parameter(sumi_surface *s, const parameter *wanted)
{
    parameter *added = surface_alloc(s, sizeof *added);
    if (!added)
        return NULL;
    *added = *wanted;
    added->name = surface_string(s, wanted->name);
    added->initial_text = surface_string(s, wanted->initial_text);
    added->string.chars = surface_string(s, wanted->string.chars);
    if (added->initial_picture) {
        added->picture = surface_image(s, wanted->name);
        if (!added->picture)
            return NULL;
        added->picture->parameter = added;
    }
    if (s->graph.failed)
        return NULL;
    if (array_reserve(&s->parameters, s->parameters.count + 1) && reset(added, NULL))
        return s->parameters.items[s->parameters.count++] = added;
    graph_fail_memory(&s->graph);
    return NULL;
}

static parameter *declare(sumi_surface *s, const parameter *wanted)
{
    sumi_error error;
    if (!check_declaration(wanted, &error))
        surface_fail(s, "%s", error.message);
    if (s->graph.failed)
        return NULL;
    parameter *known = find(s, wanted->name);
    if (!known)
        return add_parameter(s, wanted);
    if (has_same_default(known, wanted))
        return known;
    surface_fail(s, "the parameter '%s' was declared before, with another %s", wanted->name,
                 known->kind == wanted->kind ? "default" : "type");
    return NULL;
}

static sumi_value declare_value(sumi_surface *s, parameter wanted, int width,
                                const sumi_range_desc *range)
{
    if (range)
        wanted.range = *range;
    parameter *declared = declare(s, &wanted);
    return declared ? value_handle(parameter_value(&s->graph, declared, width)) : (sumi_value){0};
}

sumi_value sumi_param_number(sumi_surface *s, const char *name, double initial,
                             const sumi_range_desc *range)
{
    return declare_value(s, (parameter){name, SUMI_PARAM_NUMBER, .initial = {initial}}, 1, range);
}

sumi_value sumi_param_vec2(sumi_surface *s, const char *name, double x, double y,
                           const sumi_range_desc *range)
{
    return declare_value(s, (parameter){name, SUMI_PARAM_VEC2, .initial = {x, y}}, 2, range);
}

sumi_value sumi_param_color(sumi_surface *s, const char *name, sumi_rgba initial)
{
    parameter wanted = {name, SUMI_PARAM_COLOR,
                        .initial = {initial.r, initial.g, initial.b, initial.a}};
    return declare_value(s, wanted, 4, NULL);
}

sumi_source sumi_param_image(sumi_surface *s, const char *name, sumi_source initial)
{
    const image *picture = surface_object(s, HANDLE_SOURCE, initial.id, "param.image: default");
    parameter *declared =
        picture ? declare(s, &(parameter){name, SUMI_PARAM_IMAGE, .initial_picture = picture})
                : NULL;
    return (sumi_source){declared ? surface_handle(s, HANDLE_SOURCE, declared->picture) : 0};
}

sumi_string sumi_param_text(sumi_surface *s, const char *name, const char *initial,
                            const sumi_string_desc *desc)
{
    char ascii['~' - ' ' + 2] = {0};
    for (int c = ' '; c <= '~'; c++)
        ascii[c - ' '] = (char)c;
    parameter wanted = {name, SUMI_PARAM_TEXT, .initial_text = initial ? initial : ""};
    wanted.string.chars = desc && desc->chars ? desc->chars : ascii;
    wanted.string.max_length = desc && desc->max_length ? desc->max_length : 64;
    return (sumi_string){surface_handle(s, HANDLE_STRING, declare(s, &wanted))};
}

bool sumi_param_at(const sumi_surface *s, int index, sumi_param_info *info)
{
    if (index < 0 || index >= s->parameters.count)
        return false;
    const parameter *source = s->parameters.items[index];
    *info = (sumi_param_info){.name = source->name,
                              .kind = source->kind,
                              .text = source->picture ? source->picture->path : source->text,
                              .range = source->range,
                              .string = source->string};
    memcpy(info->value, source->value, sizeof info->value);
    return true;
}

static parameter *find_of_kind(const sumi_surface *s, const char *name, sumi_param_kind kind,
                               sumi_error *error)
{
    parameter *found = surface_parameter(s, name, error);
    if (!found || found->kind == kind)
        return found;
    fail(error, "the parameter '%s' is %s, not %s", name, KIND_NAMES[found->kind],
         KIND_NAMES[kind]);
    return NULL;
}

static bool set_value(sumi_surface *s, const char *name, sumi_param_kind kind,
                      const double value[4], sumi_error *error)
{
    parameter *target = find_of_kind(s, name, kind, error);
    if (!target || !check_numbers(value, name, error))
        return false;
    memcpy(target->value, value, sizeof target->value);
    target->version++;
    return true;
}

bool sumi_set_number(sumi_surface *s, const char *name, double value, sumi_error *error)
{
    return set_value(s, name, SUMI_PARAM_NUMBER, (double[4]){value}, error);
}

bool sumi_set_vec2(sumi_surface *s, const char *name, double x, double y, sumi_error *error)
{
    return set_value(s, name, SUMI_PARAM_VEC2, (double[4]){x, y}, error);
}

bool sumi_set_color(sumi_surface *s, const char *name, sumi_rgba color, sumi_error *error)
{
    return set_value(s, name, SUMI_PARAM_COLOR, (double[4]){color.r, color.g, color.b, color.a},
                     error);
}

bool sumi_set_text(sumi_surface *s, const char *name, const char *text, sumi_error *error)
{
    parameter *target = find_of_kind(s, name, SUMI_PARAM_TEXT, error);
    text = text ? text : "";
    return target && check_text(text, name, error) && assign_text(target, text, error);
}

bool sumi_set_pixels(sumi_surface *s, const char *name, const sumi_pixels *pixels,
                     sumi_error *error)
{
    parameter *target = find_of_kind(s, name, SUMI_PARAM_IMAGE, error);
    if (!target || !image_assign(target->picture, pixels, error))
        return false;
    target->picture->path = NULL;
    target->version++;
    return true;
}

bool sumi_reset(sumi_surface *s, const char *name, sumi_error *error)
{
    parameter *target = surface_parameter(s, name, error);
    return target && reset(target, error);
}
