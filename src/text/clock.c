// `clock`: reading its format, and splitting a count of seconds into the units that it shows.
#include "base/utf8.h"
#include "graph/formula.h"
#include "surface/arguments.h"
#include "text/counter.h"

#include <assert.h>
#include <string.h>

// The units, largest first, which are also the parts.
static const char UNITS[] = "HmsS";
enum { NO_UNIT = -1, HOURS, MINUTES, SECONDS, TENTHS };

// There is no fifth part for the hour of a 12-hour clock, so it lies above the one digit of tenths.
static const digit_run DIAL_HOURS = {.part = TENTHS, .most = 2, .lowest = 1};

static expr remainder_of(expr whole, double divisor)
{
    return sub(whole, mul(quotient_of(whole, divisor), divisor));
}

static bool is_dial_hours(const digit_run *run)
{
    return run->lowest > 0;
}

// Copies what a quote opens, or the one quote that two stand for, and steps past it.
static void read_quoted(sumi_surface *s, counter_form *form, const char **format)
{
    const char *opening = (*format)++;
    for (char piece[5];; counter_add_text(s, form, piece)) {
        uint32_t c = utf8_next(format);
        if (!c)
            surface_fail(s, "clock: the quote at %s in the format is never closed", opening);
        if (c == '\'' && *format == opening + 2)
            counter_add_text(s, form, "'");
        if (!c || (c == '\'' && (*format == opening + 2 || **format != '\'')))
            return;
        *format += c == '\'';
        utf8_encode(c, piece);
    }
}

static void read_unit(sumi_surface *s, counter_form *form, const char **format)
{
    int count = (int)strspn(*format, (char[]){**format, '\0'});
    const char *letter = strchr(UNITS, **format);
    int unit = letter ? (int)(letter - UNITS) : 0, most = unit == TENTHS ? 1 : 2;
    digit_run run = **format == 'h' ? DIAL_HOURS : (digit_run){.part = unit, .most = most};
    run.least = count;
    if (**format == 'a' && count == 1) {
        form->alternatives[0] = "AM";
        form->alternatives[1] = "PM";
        counter_add_choice(s, form);
    } else if ((letter || **format == 'h') && count <= most) {
        counter_add_digits(s, form, run);
    } else {
        surface_fail(
            s,
            "clock: the format has \"%.*s\", which is not HH, H, hh, h, mm, m, ss, s, S or "
            "a; put other letters in single quotes",
            count, *format);
    }
    *format += count;
}

static void read_format(sumi_surface *s, counter_form *form, const char *format)
{
    while (format && *format && !surface_failed(s)) {
        char piece[5];
        if (*format == '\'') {
            read_quoted(s, form, &format);
        } else if ((*format | ' ') >= 'a' && (*format | ' ') <= 'z') {
            read_unit(s, form, &format);
        } else {
            utf8_encode(utf8_next(&format), piece);
            counter_add_text(s, form, piece);
        }
    }
    if (form->run_count == 0 && !form->alternatives[0])
        surface_fail(s, "clock: the format has none of HH, H, hh, h, mm, m, ss, s, S and a");
}

// Lets the largest unit that is shown grow, and returns it. A 12-hour clock's hours, and its AM and
// PM, go round, but the minutes under them must wrap.
static int unwrap_largest(counter_form *form)
{
    int largest = form->alternatives[0] ? HOURS : TENTHS;
    for (int i = 0; i < form->run_count; i++) {
        int unit = is_dial_hours(&form->runs[i]) ? HOURS : form->runs[i].part;
        largest = unit < largest ? unit : largest;
    }
    for (int i = 0; i < form->run_count; i++)
        if (form->runs[i].part == largest)
            form->runs[i].most = PART_DIGITS;
    return largest;
}

// `unwrapped` is the unit that grows without limit, or NO_UNIT.
static void split_seconds(counter_form *form, expr value, int unwrapped)
{
    // 2.3 is stored a little low, and should not show as 2.2.
    expr time = named(add(maximum(value, 0), 1e-4), "elapsed"), whole = floor_of(time);
    expr tenths = floor_of(mul(sub(time, whole), 10));
    expr totals[] = {quotient_of(whole, 3600), quotient_of(whole, 60), whole,
                     add(mul(whole, 10), tenths)};
    expr wrapped[] = {totals[HOURS], remainder_of(totals[MINUTES], 60), remainder_of(whole, 60),
                      tenths};
    expr zero = value->graph->zeros[1], parts[4] = {zero, zero, zero, zero}, dial = zero;
    for (int i = 0; i < form->run_count; i++) {
        int unit = form->runs[i].part;
        assert(unit >= HOURS && unit <= TENTHS);
        if (is_dial_hours(&form->runs[i]))
            dial = named(add(remainder_of(add(totals[HOURS], 11), 12), 1), "dial_hours");
        else
            parts[unit] = unit == unwrapped ? minimum(totals[unit], PART_BASE - 1) : wrapped[unit];
    }
    parts[TENTHS] = add(parts[TENTHS], mul(dial, 10));
    form->parts = join(4, parts, 4);
    if (form->alternatives[0])
        form->choice = named(step(12, remainder_of(totals[HOURS], 24)), "afternoon");
}

sumi_shape sumi_clock(sumi_surface *s, const sumi_clock_desc *desc)
{
    counter_form form = {0};
    sumi_clock_desc given = desc ? *desc : (sumi_clock_desc){0};
    if (!style_read(s, &surface_graph(s)->memory, &given.style, "clock", "tnum", &form.style))
        return (sumi_shape){0};
    read_format(s, &form,
                string_argument(s, given.format ? given.format : "HH:mm:ss", "clock: format"));

    expr value = given.value.id ? number_argument(s, given.value, "clock: value")
                                : input_value(surface_graph(s), INPUT_NOW);
    // `value = now` is the default spelt out. The last instant of a day must not show as hour 24.
    bool of_day = value->op == OP_INPUT && value->index == INPUT_NOW;
    if (of_day)
        split_seconds(&form, minimum(value, 24 * 3600 - 0.05), NO_UNIT);
    else
        split_seconds(&form, value, unwrap_largest(&form));
    form.exists = is_finite(value);
    return counter_finish(s, &form);
}
