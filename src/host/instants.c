#include "host/instants.h"

#include <math.h>

// In seconds.
#define SHORTEST_PERIOD 0.0099
#define NEVER_REACHED 1e10
#define ROUNDING 1e-7

instants instants_every(double period, double offset)
{
    period = fabs(period) < NEVER_REACHED ? fabs(period) : 0;
    if (isnan(offset) || (period > 0 && (period < SHORTEST_PERIOD || isinf(offset))))
        return (instants){INSTANTS_ALL};
    if (period > 0)
        return (instants){INSTANTS_SPACED, period, remainder(offset, period)};
    return (instants){fabs(offset) < NEVER_REACHED ? INSTANTS_SPACED : INSTANTS_NONE, 0, offset};
}

// Euclid's algorithm. Lengths that have no common measure give a tiny one.
static double common_measure(double a, double b)
{
    double measure = fabs(a), rest = fabs(b);
    while (rest > ROUNDING) {
        double next = fabs(remainder(measure, rest));
        measure = rest;
        rest = next;
    }
    return a > 0 ? a / round(a / measure) : measure;
}

instants instants_merge(instants a, instants b)
{
    if (a.kind != INSTANTS_SPACED || b.kind != INSTANTS_SPACED)
        return a.kind > b.kind ? a : b;
    double period = common_measure(a.period, b.period), gap = b.offset - a.offset;
    double exact = common_measure(period, gap);
    if (exact >= SHORTEST_PERIOD)
        return instants_every(exact, a.offset);
    // A clock's digits turn 0.1 ms early, and a colon that blinks beside them does not.
    double rounded = round(gap * 1000) / 1000;
    return instants_every(common_measure(period, rounded), a.offset + fmin(gap - rounded, 0));
}
