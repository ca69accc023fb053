// The files that lie beside a module, and hold data that few surfaces need.
#ifndef SUMI_NPM_BINDING_BESIDE_H
#define SUMI_NPM_BINDING_BESIDE_H

#include "base/buffer.h"

// Adds the file's bytes, or none if it cannot be had.
void read_beside(buffer *out, const char *name);

#endif
