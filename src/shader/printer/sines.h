// Sines as polynomials, for a language that promises too few digits of its own.
//
// They replace an operation only as it is written, so that all the earlier steps know its range.
#ifndef SUMI_SHADER_PRINTER_SINES_H
#define SUMI_SHADER_PRINTER_SINES_H

#include "shader/printer/printer.h"

// The function to call in place of a sine, a cosine or a tangent. NULL for any other operation, if
// the dialect's own will do, or if the graph has failed.
function *own_sine(printer *p, expr e);

#endif
