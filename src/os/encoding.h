// Encodings of text other than UTF-8, by the names that iconv gives them.
#ifndef SUMI_OS_ENCODING_H
#define SUMI_OS_ENCODING_H

#include "base/buffer.h"

// Adds the text to `out`, as UTF-8. On failure errno is EINVAL for an encoding that the system does
// not know, and EILSEQ for bytes that are not in it.
bool encoding_decode(const char *name, const char *bytes, size_t size, buffer *out);

typedef struct character_set character_set;

// NULL if the system does not know it.
character_set *character_set_open(const char *name);
void character_set_close(character_set *set);
// A character's one or two bytes, as a big-endian number; 0 if the set lacks it.
unsigned character_set_code(character_set *set, uint32_t code_point);

#endif
