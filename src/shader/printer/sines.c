#include "shader/printer/sines.h"

// From -0.5 to 0.5.
static expr turns_of(expr angle)
{
    expr turns = named(mul(angle, 1 / (2 * PI)), "turns");
    return named(sub(turns, floor_of(add(turns, 0.5))), "wrapped");
}

// For up to a quarter of a turn either way. It is a fit by least squares, good to 7e-9.
static expr sine_of_turns(expr t)
{
    static const double TERMS[] = {39.76070409, -76.58128227, 81.60248065, -41.34168067,
                                   6.28318528};
    expr square = named(mul(t, t), "square"), sum = constant(t->graph, TERMS[0]);
    for (int i = 1; i < COUNT_OF(TERMS); i++)
        sum = add(mul(sum, square), TERMS[i]);
    return mul(t, sum);
}

FORMULA(define_sine)
{
    expr t = turns_of(in[0]);
    return sine_of_turns(named(maximum(minimum(t, sub(0.5, t)), sub(-0.5, t)), "t"));
}

FORMULA(define_cosine)
{
    return sine_of_turns(named(sub(0.25, absolute(turns_of(in[0]))), "t"));
}

FORMULA(define_tangent)
{
    return divide(sine(in[0]), cosine(in[0]));
}

#define SINE(name, define, width)                                                           \
    {                                                                                       \
        name, "The built-in one may be out by 1 in 2,000, which moves an edge or a digit.", \
            {{"angle", width}}, define                                                      \
    }
#define OF_EACH_WIDTH(name, define)                                                  \
    {                                                                                \
        SINE(name, define, 1), SINE(name "2", define, 2), SINE(name "3", define, 3), \
            SINE(name "4", define, 4)                                                \
    }

static const function_def SINES[] = OF_EACH_WIDTH("sin", define_sine);
static const function_def COSINES[] = OF_EACH_WIDTH("cos", define_cosine);
static const function_def TANGENTS[] = OF_EACH_WIDTH("tan", define_tangent);

function *own_sine(printer *p, expr e)
{
    const function_def *family = e->op == OP_SIN   ? SINES
                                 : e->op == OP_COS ? COSINES
                                 : e->op == OP_TAN ? TANGENTS
                                                   : NULL;
    if (!family || !p->language->coarse_sines)
        return NULL;
    return function_of(p->graph, &family[e->width - 1], 0, NULL);
}
