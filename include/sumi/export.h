// Exporting a surface as a shader.
#ifndef SUMI_EXPORT_H
#define SUMI_EXPORT_H

#include "types.h"

SUMI_BEGIN

SUMI_END

#endif
