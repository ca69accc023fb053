// Text: shapes from strings, numbers and clocks.
#ifndef SUMI_TEXT_H
#define SUMI_TEXT_H

#include "types.h"

SUMI_BEGIN

SUMI_END

#endif
