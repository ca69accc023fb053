// Text with digits that the graph computes: what numbers and clocks are made of.
#ifndef SUMI_TEXT_COUNTER_H
#define SUMI_TEXT_COUNTER_H

#include "text/style.h"

// A float holds a whole number of this many digits, and divides it, exactly.
enum { PART_DIGITS = 6, MOST_DIGIT_RUNS = 16 };
#define PART_BASE 1e6

typedef struct {
    int source;      // where its first digit lies in the text
    int part;        // which component of `parts` it shows; past six digits, the next one too
    int least, most; // digits; the text has the least
} digit_run;

// Start from a zeroed one, set `style`, `parts` and `exists`, and add to it from left to right.
typedef struct {
    text_style style;
    expr parts;    // vec4: whole numbers under PART_BASE
    expr negative; // NULL, or 1 where a minus comes before the first run
    expr exists;   // 0 where nothing is drawn
    code_points text;
    digit_run runs[MOST_DIGIT_RUNS];
    int run_count;
} counter_form;

// These fail the surface when they must.
void counter_add_text(sumi_surface *s, counter_form *form, const char *text);
void counter_add_digits(sumi_surface *s, counter_form *form, int part, int least, int most);
// Frees the form, even when the surface has failed.
sumi_shape counter_finish(sumi_surface *s, counter_form *form);

#endif
