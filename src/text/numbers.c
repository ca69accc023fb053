// `number`: from a value to the whole numbers that its digits show.
#include "base/utf8.h"
#include "graph/formula.h"
#include "graph/range.h"
#include "surface/arguments.h"
#include "text/counter.h"
#include "text/unicode.h"

#include <math.h>

enum { MOST_DIGITS = 2 * PART_DIGITS, NO_BREAK_SPACE = 0xa0 };

// A vec2: the last six digits, and the six before them. From 2^23 up a float has no room for the
// half that quotient_of adds, so this takes the nearest million, and borrows if that is too many.
static expr two_parts(expr whole)
{
    expr millions = named(floor_of(add(divide(whole, PART_BASE), 0.5)), "millions");
    expr rest = named(sub(whole, mul(millions, PART_BASE)), "rest"), borrow = less(rest, 0);
    return clamp(join2(add(rest, mul(borrow, PART_BASE)), sub(millions, borrow)), 0, PART_BASE - 1);
}

static interval possible_values(expr value)
{
    range_finder finder = {0};
    interval all = range_of(&finder, value).of[0];
    range_finder_free(&finder);
    return all;
}

static void split_number(counter_form *form, expr value, int decimals)
{
    double unit = pow(10, decimals);
    expr size = named(minimum(absolute(value), PART_BASE * PART_BASE - 1), "magnitude");
    expr whole = floor_of(size), fraction = mul(fract(size), unit);
    // A half such as 1.005 is stored a little low, and lower still in a float.
    if (decimals > 0)
        fraction = add(fraction, minimum(mul(size, unit * 6e-8), 1e-3));
    fraction = named(floor_of(add(fraction, 0.5)), "fraction");
    expr carry = named(step(unit, fraction), "carry");
    whole = named(add(whole, carry), "whole");
    fraction = mul(fraction, sub(1, carry));

    form->parts =
        join2(two_parts(whole), decimals > PART_DIGITS ? two_parts(fraction) : join2(fraction, 0));
    expr negative = named(mul(less(value, 0), less(0, add(whole, fraction))), "negative");
    form->choice = is_constant(negative, 0) || possible_values(value).low >= 0 ? NULL : negative;
    form->exists = is_finite(value);
}

// A number needs slots only for the digits that it can reach.
static int most_digits(const counter_form *form, expr value)
{
    interval all = possible_values(value);
    double parts[4], largest = ceil(fmax(-all.low, all.high));
    if (constant_components(form->parts, parts))
        largest = parts[0] + parts[1] * PART_BASE;
    int digits = 1;
    while (digits < MOST_DIGITS && largest >= pow(10, digits))
        digits++;
    return digits;
}

// A copy that lasts, in which spaces do not break. NULL if the surface has failed.
static const char *separator_argument(sumi_surface *s, const char *text, const char *what)
{
    buffer joined = {0};
    text = string_argument(s, text, what);
    for (uint32_t c; text && (c = utf8_next(&text));) {
        char piece[5];
        if (ends_paragraph(c))
            surface_fail(s, "%s cannot hold a line break", what);
        utf8_encode(c == ' ' ? NO_BREAK_SPACE : c, piece);
        buffer_put(&joined, piece);
    }
    if (joined.failed)
        graph_fail_memory(surface_graph(s));
    const char *kept = surface_failed(s) ? NULL : surface_string(s, buffer_text(&joined));
    buffer_free(&joined);
    return kept;
}

static void set_sign(sumi_surface *s, counter_form *form, bool shows_plus)
{
    if (shows_plus && !form->choice)
        form->choice = surface_graph(s)->zeros[1];
    form->has_sign = form->choice != NULL;
    form->alternatives[0] = shows_plus ? "+" : "";
    form->alternatives[1] = "-";
}

sumi_shape sumi_number_text(sumi_surface *s, const sumi_number_text_desc *desc)
{
    counter_form form = {0};
    sumi_number_text_desc given = desc ? *desc : (sumi_number_text_desc){0};
    expr value = number_argument(s, given.value, "number: value");
    if (!range_argument(s, given.digits, 0, MOST_DIGITS, "number: digits") ||
        !range_argument(s, given.decimals, 0, MOST_DIGITS, "number: decimals") ||
        !style_read(s, &surface_graph(s)->memory, &given.style, "number", "tnum", &form.style))
        return (sumi_shape){0};
    split_number(&form, value, given.decimals);
    set_sign(s, &form, given.sign);
    form.group = separator_argument(s, given.group, "number: group");
    const char *separator = separator_argument(s, given.point ? given.point : ".", "number: point");

    int least = given.digits ? given.digits : 1, most = most_digits(&form, value);
    counter_add_text(s, &form, string_argument(s, given.prefix, "number: prefix"));
    counter_add_digits(s, &form,
                       (digit_run){.least = least,
                                   .most = most > least ? most : least,
                                   .grouped = form.group && *form.group});
    if (given.decimals > 0) {
        counter_add_text(s, &form, separator);
        counter_add_digits(s, &form,
                           (digit_run){.part = 2, .least = given.decimals, .most = given.decimals});
    }
    counter_add_text(s, &form, string_argument(s, given.suffix, "number: suffix"));
    return counter_finish(s, &form);
}
