// Users' names as the WORD in the name of an export's file, such as NAME.WORD.mat.
#ifndef SUMI_EXPORT_FILE_WORDS_H
#define SUMI_EXPORT_FILE_WORDS_H

#include "base/string_map.h"
#include "shader/names.h"

// Letters of any script, digits and "-" stay, and other characters become "_". A long name is cut,
// which leaves room in the identifier for a number and an ending.
identifier file_word_of(const char *name);

// Adds the word to those that are `taken`. If a disk that ignores case and Unicode normalisation
// may take it for one of them, it first gets "_2", "_3" or a later number. False when memory runs
// out.
bool file_word_claim(string_map *taken, identifier *word);

#endif
