// Reading a COLR table. A place in it is a count of bytes from its start, and 0 stands for none.
#ifndef SUMI_FONTS_FILES_COLR_TABLE_H
#define SUMI_FONTS_FILES_COLR_TABLE_H

#include "fonts/files/face.h"
#include "path/box.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
    const int *coordinates; // of a variable font's axes, where 16384 is 1
    unsigned axes;
    bool damaged;   // something was read past the end, as zeros, or makes no sense
    uint64_t terms; // of variations, that have been summed so far
} colr_table;

// Where the header keeps each of its lists.
enum { BASE_LIST_AT = 14, LAYER_LIST_AT = 18, CLIP_LIST_AT = 22, INDEX_MAP_AT = 26, STORE_AT = 30 };

colr_table colr_table_of(const font_face *face);

// An unsigned big-endian number of so many bytes.
uint32_t colr_number(colr_table *colr, size_t at, int size);
int32_t colr_signed(colr_table *colr, size_t at, int size);
// What an offset of so many bytes at `at` leads to from `base`.
size_t follow_offset(colr_table *colr, size_t base, size_t at, int size);
size_t header_list(colr_table *colr, size_t at); // none in version 0

// Reads a field for each letter of `layout`: w is a signed length in the font's units and u an
// unsigned one, f and F are fractions of 2 and 4 bytes, and i is an index. A `variable` record
// ends with the number of the deltas that move all its fields but the indices.
void colr_fields(colr_table *colr, size_t at, const char *layout, bool variable, double *values);

size_t colr_root_paint(colr_table *colr, int glyph);  // version 1
size_t find_flat_layers(colr_table *colr, int glyph); // version 0: its record
bool find_clip_box(colr_table *colr, int glyph, box *clip);

// variations.c

// What the font's present axes add to a field, in the field's smallest steps.
double variation_delta(colr_table *colr, uint32_t index);

#endif
