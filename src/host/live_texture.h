// Filling the live texture of shader/tables.h. Exports' scripts do the same: docs/live-texture.md.
#ifndef SUMI_HOST_LIVE_TEXTURE_H
#define SUMI_HOST_LIVE_TEXTURE_H

#include "host/manifest.h"

// Copies each table that has changed to its place. If one has outgrown that, all are placed anew.
bool live_texture_update(manifest *m, sumi_error *error);

#endif
