#include "svg/lengths.h"

#include "base/decimal.h"
#include "path/data.h"
#include "svg/words.h"

#include <string.h>

typedef struct {
    const char *name;
    double size;
} unit;

// The list of units ends with one that has no name, for a plain number.
static bool read_measure(const char **text, const unit *units, double *value)
{
    const char *at = *text + strspn(*text, SVG_SPACES);
    if (!decimal_read(&at, value))
        return false;
    while (*units->name && ((*at | ' ') != *units->name || !starts_like(at, units->name)))
        units++;
    *value *= units->size;
    at += strlen(units->name);
    *text = at + strspn(at, SVG_SPACES ",");
    return isfinite(*value);
}

// Without the font, ex and ch count as half an em, as CSS says.
bool read_length(const scope *at, const char **text, double whole, double *length)
{
    point view = point_times(at->walk->root_viewport, 0.01);
    const unit units[] = {{"%", whole / 100},
                          {"px", 1},
                          {"pt", 96.0 / 72},
                          {"pc", 16},
                          {"mm", 96 / 25.4},
                          {"cm", 96 / 2.54},
                          {"q", 96 / 101.6},
                          {"in", 96},
                          {"em", at->font_size},
                          {"ex", at->font_size / 2},
                          {"ch", at->font_size / 2},
                          {"rem", at->walk->root_font_size},
                          {"vw", view.x},
                          {"vh", view.y},
                          {"vmin", fmin(view.x, view.y)},
                          {"vmax", fmax(view.x, view.y)},
                          {"", 1}};
    return read_measure(text, units, length);
}

bool read_share(const char **text, double whole, double *share)
{
    return read_measure(text, (const unit[]){{"%", whole / 100}, {"", 1}}, share);
}

bool read_angle(const char **text, double *degrees)
{
    static const unit UNITS[] = {
        {"deg", 1}, {"grad", 0.9}, {"rad", 180 / M_PI}, {"turn", 360}, {"", 1}};
    return read_measure(text, UNITS, degrees);
}

double length_from(const scope *at, const char *name, const char *text, double whole,
                   double otherwise)
{
    if (!text || !*text || strcmp(text, "auto") == 0)
        return otherwise;
    const char *rest = text;
    double length;
    if (read_length(at, &rest, whole, &length) && !*rest) {
        if (strpbrk(text, "vV"))
            scope_fault(at, FAULT_NOTED, "units of the viewport are taken to be of the viewBox");
        else if (strstr(text, "ch") || strstr(text, "ex"))
            scope_fault(at, FAULT_NOTED, "ch and ex are taken as half an em");
        return length;
    }
    scope_fault(at, FAULT_MALFORMED, "%s must be a number, not \"%.80s\"", name, text);
    return otherwise;
}

double length_attribute(const scope *at, const char *name, double whole, double otherwise)
{
    return length_from(at, name, element_attribute(at->node, name), whole, otherwise);
}

double length_property(const scope *at, svg_property property, double whole, double otherwise)
{
    return length_from(at, SVG_PROPERTIES[property].name, at->properties[property], whole,
                       otherwise);
}

point point_attribute(const scope *at, const char *x_name, const char *y_name)
{
    return (point){length_attribute(at, x_name, at->viewport.x, 0),
                   length_attribute(at, y_name, at->viewport.y, 0)};
}

double opacity_of(const scope *at, svg_property property)
{
    const char *text = at->properties[property];
    double share;
    if (read_share(&text, 1, &share) && !*text)
        return fmin(fmax(share, 0), 1);
    scope_fault(at, FAULT_NOTED, "%s is taken as 1, since \"%.80s\" is no number",
                SVG_PROPERTIES[property].name, at->properties[property]);
    return 1;
}

double viewport_diagonal(const scope *at)
{
    return point_length(at->viewport) * sqrt(0.5);
}
