// A baked font as C source, for programs that are built on the library's core alone.
#ifndef SUMI_CLI_FONT_SOURCE_H
#define SUMI_CLI_FONT_SOURCE_H

#include "sumi/fonts.h"

// Writes NAME.h, which defines the sumi_baked_font `font_NAME`.
bool write_font_source(const sumi_baked_font *data, const char *folder, const char *name,
                       sumi_error *error);

#endif
