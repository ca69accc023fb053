// What an export needs to lay out a text parameter at run time. docs/live-text-data.md gives the
// data's format, and docs/live-text.md the steps that turn it and a string into a table's rows.
#ifndef SUMI_TEXT_LIVE_H
#define SUMI_TEXT_LIVE_H

#include "surface/surface.h"

// Lengths in the data are whole numbers, this many to the em. Fonts' usual units, 1,000 and 2,048
// to the em, both divide it.
enum { LIVE_EM = 256000 };

typedef ARRAY(int32_t) live_data;

// Saves shaping every pair of a parameter's `chars` again for each of its tables. A zeroed one is
// empty. It borrows from the tables' texts, so it must not outlast their compilation.
typedef ARRAY(struct cached_units) unit_cache;
void unit_cache_free(unit_cache *cache);

// The text parameter that a table shows, or NULL. One parameter may have several tables.
const parameter *live_source(const table *rows);

// Whether a table's layout follows number parameters, which no export's script does.
bool layout_follows_numbers(const table *rows);

// Fills an empty array with the data for such a table; free its `items`, even on failure. Fails if
// the parameter's `chars` need full shaping, or the fonts lack one. `cache` may be NULL.
//
// This adds the glyphs of `chars` to the fonts' textures, so describe every live table of a shader
// before reading the size or contents of any texture.
bool live_describe(const table *rows, unit_cache *cache, live_data *out, sumi_error *error);

#endif
