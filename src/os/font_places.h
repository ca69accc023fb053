// Where the system keeps its fonts.
#ifndef SUMI_OS_FONT_PLACES_H
#define SUMI_OS_FONT_PLACES_H

#include "base/buffer.h"

// Adds one of the folders that fonts are installed in, which need not exist. False past the last.
bool font_folder(int index, buffer *out);

// A configuration for fontconfig, where that is no part of the system; else NULL.
extern const char *const FONT_CONFIGURATION;
// How a user sees which families are installed, as the subject of "... lists them".
extern const char FONT_LISTER[];

// For such a configuration: the families that stand for a generic one, of which the first is best.
#define FONT_FAMILY(name) "<family>" name "</family>"
#define FONT_ALIAS(generic, families) \
    "<alias>" FONT_FAMILY(generic) "<prefer>" families "</prefer></alias>"

#endif
