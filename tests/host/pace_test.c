// How often a picture changes. The CPU's pictures check that nothing changes within a step.
#include "host/manifest.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NEVER 0
#define ALWAYS (-1)

static const struct {
    const char *layers;
    double time, now; // a period, NEVER or ALWAYS
} CASES[] = {
    {"circle { radius = param.number('r', 0.5) }:fill 'red'", NEVER, NEVER},
    {"circle { radius = 0.5 }:move(sin(time), 0):fill 'red', fill 'blue'", NEVER, NEVER},
    {"circle { radius = 0.5 }:move(sin(time), 0):fill 'red'", ALWAYS, NEVER},
    {"bar:rotate(now):fill 'red'", NEVER, ALWAYS},
    {"fill 'black', emission = fill(rgba(fract(time), 0, 0, 1))", ALWAYS, NEVER},
    {"fill 'gray', lit = true, metallic = step(0.25, fract(time))", 0.25, NEVER},
    {"digits {}:fill 'red'", NEVER, 1},
    {"digits { format = 'HH:mm' }:fill 'red'", NEVER, 60},
    {"digits { format = 'h a' }:fill 'red'", NEVER, 3600},
    {"digits { format = 'm:ss.S', value = time }:fill 'red'", 0.1, NEVER},
    {"digits { format = 'ss.S' }:fill 'red'", NEVER, 0.1},
    {"digits { format = 'mm:ss', value = 5000.5 - time }:fill 'red'", 1, NEVER},
    {"digits { format = 'ss', value = time }:fill 'red', loop = 7.5", 1, NEVER},
    {"digits { value = param.number('end', 90) - time }:fill 'red'", ALWAYS, NEVER},
    {"digits {}:fill 'red', circle { radius = 0.5 }:fill(rgba(step(0.5, fract(now)), 0, 0, 1))",
     NEVER, 0.5},
    {"digits { format = 'mm' }:fill 'red', circle { radius = fract(time) }:fill 'red'", ALWAYS, 60},
    {"number { size = 0.4, value = time * 2 - 9 }:fill 'red'", 0.25, NEVER},
    {"bar:rotate(floor(time * 3) / 7):fill 'red'", 1.0 / 3, NEVER},
    {"bar:rotate(ceil(time / 2 + 0.3) + floor(time / 3)):fill 'red'", 0.2, NEVER},
    {"bar:rotate(floor(min(abs(time - 10.1), 50) + 0.3)):fill 'red'", 0.2, NEVER},
    {"bar:rotate(floor(floor(time) / 2.5)):fill 'red'", 1, NEVER},
    {"bar:rotate(floor(time % 2.5)):fill 'red'", 0.5, NEVER},
    {"bar:rotate(floor(min(time, 4) + time)):fill 'red'", ALWAYS, NEVER},
    {"bar:rotate(floor(time) + floor(time * math.pi)):fill 'red'", ALWAYS, NEVER},
    {"bar:rotate(floor(time * param.number('rate', 1))):fill 'red'", ALWAYS, NEVER},
    {"fill(rgba(floor(time + uv.x) % 2, 0, 0, 1))", ALWAYS, NEVER},
    {"pick(time % 3, { fill 'red', fill 'blue', fill 'lime' })", 1, NEVER},
    {"circle { radius = 0.2 + step(3, time) / 2 }:fill 'red'", 3, NEVER},
};

static sumi_surface *load(const char *layers)
{
    char source[512];
    snprintf(source, sizeof source,
             "local bar = rect { size = { 1, 0.1 } }\n"
             "local function digits(fields) fields.size = 0.4 return clock(fields) end\n"
             "return surface { %s }",
             layers);
    return load_surface(SOURCE_DIR "/tests/host/pace.lua", &(sumi_load_desc){.source = source});
}

static void find_paces(sumi_surface *s, bool exact_time, pace found[2])
{
    sumi_error error;
    manifest_options options = {.shader = {.dialect = DIALECT_GLSL,
                                           .compile = {.exact_time = exact_time},
                                           .entries = 1U << ENTRY_SURFACE}};
    manifest *m = manifest_create(s, &options, &error);
    if (!m)
        fail_msg("%s", error.message);
    found[0] = m->time_pace;
    found[1] = m->now_pace;
    manifest_destroy(m);
}

static double period_of(pace found)
{
    return found.kind == PACE_ALWAYS ? ALWAYS : found.period;
}

TEST(periods_are_found_with_the_time_in_one_float_or_two)
{
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        sumi_surface *s = load(CASES[i / 2].layers);
        pace found[2];
        find_paces(s, i % 2, found);
        double time = period_of(found[0]), now = period_of(found[1]);
        if (!(fabs(time - CASES[i / 2].time) <= 1e-12 && fabs(now - CASES[i / 2].now) <= 1e-12))
            fail_msg("%s: time %g, now %g", CASES[i / 2].layers, time, now);
        sumi_surface_destroy(s);
    }
}

static sumi_pixels draw_at(sumi_surface *s, bool is_now, double seconds)
{
    return draw_picture(s, 48, 32,
                        &(sumi_render_desc){.time = is_now ? 0 : seconds,
                                            .now = is_now ? seconds : 0,
                                            .threads = 1});
}

// Returns how many of the steps differ from the one before.
static int check_steps(sumi_surface *s, const char *layers, pace steps, bool is_now)
{
    int changes = 0;
    double loop = sumi_surface_settings(s).loop;
    for (int k = 1; k < 40 && !(loop > 0 && (k + 1) * steps.period > loop); k++) {
        double start = steps.offset + k * steps.period;
        sumi_pixels before = draw_at(s, is_now, start - 0.001);
        sumi_pixels first = draw_at(s, is_now, start + 0.001);
        sumi_pixels last = draw_at(s, is_now, start + steps.period - 0.001);
        if (largest_difference(&first, &last) > 0)
            fail_msg("%s changes within the step from %g", layers, start);
        changes += largest_difference(&before, &first) > 0;
        free(before.rgba);
        free(first.rgba);
        free(last.rgba);
    }
    return changes;
}

TEST(pictures_change_between_steps_and_not_within_them)
{
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        sumi_surface *s = load(CASES[i].layers);
        pace found[2];
        find_paces(s, true, found);
        for (int k = 0; k < 2; k++)
            if (found[k].kind == PACE_STEPS && !check_steps(s, CASES[i].layers, found[k], k))
                fail_msg("%s never changes", CASES[i].layers);
        sumi_surface_destroy(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(periods_are_found_with_the_time_in_one_float_or_two),
        cmocka_unit_test(pictures_change_between_steps_and_not_within_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
