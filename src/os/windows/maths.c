// MinGW's sin and cos know pi to only 66 bits, and its pow multiplies in doubles, so a printed
// shader would differ from other systems' in its last digits. The linker sends every call here
// instead, Lua's too: see cmake/system.cmake.
#include <math.h>

double __wrap_sin(double angle);
double __wrap_cos(double angle);
void __wrap_sincos(double angle, double *sine, double *cosine);
double __wrap_pow(double base, double exponent);

// Up to this angle, whole multiples of the first two parts of pi / 2 are exact.
#define LARGEST_REDUCED 1e9

// The sine of the angle, once it has turned on by so many quarter turns.
static double turned_sine(double angle, int quarters)
{
    if (!(fabs(angle) < LARGEST_REDUCED) || angle == 0)
        return (double)(quarters ? cosl(angle) : sinl(angle));
    long double whole = rintl(angle * 0.63661977236758134308L);
    long double rest = angle - whole * 0x1.921fb544p0L - whole * 0x1.0b4611a6p-34L -
                       whole * 0x1.3198a2e03707344ap-69L;
    unsigned quadrant = (unsigned)((int)whole + quarters);
    long double size = quadrant & 1 ? cosl(rest) : sinl(rest);
    return (double)(quadrant & 2 ? -size : size);
}

double __wrap_sin(double angle)
{
    return turned_sine(angle, 0);
}

double __wrap_cos(double angle)
{
    return turned_sine(angle, 1);
}

// GCC calls this where it sees both of one angle.
void __wrap_sincos(double angle, double *sine, double *cosine)
{
    *sine = turned_sine(angle, 0);
    *cosine = turned_sine(angle, 1);
}

double __wrap_pow(double base, double exponent)
{
    return (double)powl(base, exponent);
}
