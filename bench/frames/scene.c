#include "scene.h"

#include "../support.h"

#include <math.h>

static void add_number(item *to, double number)
{
    require(array_push(&to->numbers, number), "out of memory");
}

static void add_item(scene *to, item next, item_kind kind, const double *numbers, int count)
{
    next.kind = kind;
    for (int i = 0; i < count; i++)
        add_number(&next, numbers[i]);
    require(array_push(&to->items, next), "out of memory");
}

#define ADD(to, next, kind, ...) \
    add_item(to, next, kind, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

static void add_corner(item *to, double angle_from_top, double radius)
{
    add_number(to, radius * sin(angle_from_top));
    add_number(to, -radius * cos(angle_from_top));
}

static void add_star(scene *to, item next, double radius, double inner)
{
    for (int i = 0; i < 10; i++)
        add_corner(&next, i * M_PI / 5, i % 2 ? inner : radius);
    add_item(to, next, ITEM_POLYGON, NULL, 0);
}

static void add_hexagon(scene *to, item next, double radius)
{
    for (int i = 0; i < 6; i++)
        add_corner(&next, (i + 0.5) * M_PI / 3, radius);
    add_item(to, next, ITEM_POLYGON, NULL, 0);
}

// The morph's two distances, summed, at a point within a tenth of a turn of the star's tip.
static double morph_distance(double angle, double reach)
{
    double ex = 225 * sin(M_PI / 5), ey = 225 * cos(M_PI / 5) - 500;
    double x = reach * sin(angle), y = reach * cos(angle) - 500;
    double along = fmin(fmax((x * ex + y * ey) / (ex * ex + ey * ey), 0), 1);
    return reach - 400 + copysign(hypot(x - along * ex, y - along * ey), ex * y - ey * x);
}

static void build_morph(scene *out)
{
    item traced = {.x = WIDTH / 2.0, .y = HEIGHT / 2.0, .speed = 1, .color = {1, 0.6, 0.2, 1}};
    for (int i = 0; i < 200; i++) {
        double angle = i * M_PI / 100, reach = 256;
        for (int halving = 1; halving < 30; halving++)
            reach -= copysign(ldexp(256, -halving),
                              morph_distance(fabs(remainder(angle, 2 * M_PI / 5)), reach));
        add_corner(&traced, angle, reach);
    }
    add_item(out, traced, ITEM_POLYGON, NULL, 0);
}

static void build_pattern(scene *out)
{
    sumi_rgba lines = {0.3, 0.35, 0.45, 1};
    for (int i = -19; i <= 19; i++)
        ADD(out, ((item){.x = WIDTH / 2.0 + 50 * i, .y = HEIGHT / 2.0, .color = lines}), ITEM_BOX,
            1.5, HEIGHT, 0);
    for (int i = -10; i <= 10; i++)
        ADD(out, ((item){.x = WIDTH / 2.0, .y = HEIGHT / 2.0 + 50 * i, .color = lines}), ITEM_BOX,
            WIDTH, 1.5, 0);
    for (int y = 0; y < 14; y++)
        for (int x = 0; x < 24; x++) {
            item star = {.x = WIDTH / 2.0 + 77 * (x - 11.5),
                         .y = HEIGHT / 2.0 - 77 * (y - 6.5),
                         .angle = 0.3 * x + 0.2 * y,
                         .speed = 1,
                         .color = {0.3 + 0.03 * x, 0.8, 0.3 + 0.05 * y, 1}};
            add_star(out, star, 30, 13.5);
        }
}

static item random_place(uint32_t *seed, double smallest, double largest, double *radius)
{
    item next = {.speed = 1};
    next.x = random_number(seed) * WIDTH;
    next.y = (1 - random_number(seed)) * HEIGHT;
    *radius = smallest + (largest - smallest) * random_number(seed);
    next.angle = 2 * M_PI * random_number(seed);
    return next;
}

static sumi_rgba random_color(uint32_t *seed)
{
    sumi_rgba color;
    color.r = random_number(seed);
    color.g = random_number(seed);
    color.b = random_number(seed);
    color.a = 0.4 + 0.5 * random_number(seed);
    return color;
}

static void scatter(scene *out, int count, double smallest, double largest)
{
    uint32_t seed = 12345;
    for (int i = 0; i < count; i++) {
        double r;
        item next = random_place(&seed, smallest, largest, &r);
        next.color = random_color(&seed);
        switch (i % 5) {
        case 0: ADD(out, next, ITEM_DISC, r); break;
        case 1: ADD(out, next, ITEM_BOX, 1.6 * r, r, 0.15 * r); break;
        case 2: add_hexagon(out, next, r); break;
        case 3: ADD(out, next, ITEM_RING, 0.8 * r, 0.4 * r); break;
        default: add_star(out, next, r, 0.45 * r); break;
        }
    }
}

static void build_shapes64(scene *out)
{
    scatter(out, 64, 40, 160);
}

static void build_shapes1000(scene *out)
{
    scatter(out, 1000, 8, 40);
}

static void build_stamps(scene *out)
{
    uint32_t seed = 12345;
    for (int i = 0; i < 200; i++) {
        double radius;
        item next = random_place(&seed, 30, 100, &radius);
        ADD(out, next, ITEM_STAMP, 2 * radius);
    }
}

static void build_glows(scene *out)
{
    out->background = (sumi_rgba){0};
    item wash = {.x = WIDTH / 2.0, .y = HEIGHT / 2.0, .speed = 1, .color = {0.1, 0.3, 0.8, 0.8}};
    ADD(out, wash, ITEM_GRADIENT, HEIGHT / 2.0, 0.2);
    uint32_t seed = 12345;
    for (int i = 0; i < 32; i++) {
        double radius;
        item next = random_place(&seed, 20, 60, &radius);
        next.color = random_color(&seed);
        ADD(out, next, ITEM_GLOW, radius, radius, 4 * radius);
    }
}

static const struct {
    const char *name;
    void (*build)(scene *out);
} SCENES[] = {
    {"morph", build_morph},     {"shapes64", build_shapes64},
    {"pattern", build_pattern}, {"shapes1000", build_shapes1000},
    {"stamps", build_stamps},   {"glows", build_glows},
    {"latin", build_page},      {"kanji", build_page},
    {"custom", NULL},
};

bool is_scene(const char *name)
{
    for (int i = 0; i < COUNT_OF(SCENES); i++)
        if (strcmp(SCENES[i].name, name) == 0)
            return true;
    return false;
}

bool scene_at(int index, scene *out)
{
    if (index >= COUNT_OF(SCENES))
        return false;
    *out = (scene){SCENES[index].name, {0.08, 0.09, 0.12, 1}};
    if (SCENES[index].build)
        SCENES[index].build(out);
    return true;
}

static void free_items(const item_list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->items[i].numbers.items);
    free(list->items);
}

void scene_free(scene *self)
{
    free_items(&self->items);
    free_items(&self->letters);
}
