// The named values that fill a template: text, and lists whose items are dicts in their turn.
//
// Running out of memory needs no check here: the dict remembers it, and fails what it fills.
#ifndef SUMI_BASE_DICT_H
#define SUMI_BASE_DICT_H

#include "base/array.h"
#include "base/buffer.h"

// A zeroed one is empty. Keys are not copied.
typedef struct dict {
    struct dict_value *values;
    buffer spare; // takes the text for which there was no memory
} dict;

typedef struct dict_value {
    const char *key;
    buffer text;
    ARRAY(dict *) items;
    struct dict_value *next;
} dict_value;

// The key's text, to add to. It is empty at first, and stays where it is.
buffer *dict_buffer(dict *values, const char *key);
// These replace the key's text. NULL is the same as "", and both leave a section out.
void dict_set(dict *values, const char *key, const char *text);
void dict_print(dict *values, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
void dict_flag(dict *values, const char *key, bool on);

// Declares a list, which may stay empty.
void dict_list(dict *values, const char *key);
// Adds an item to a list, and returns it.
dict *dict_add(dict *values, const char *key);
// An item that dict_add has made.
dict *dict_item(dict *values, const char *key, int index);

const dict_value *dict_find(const dict *values, const char *key); // NULL if it is absent
const char *dict_text(const dict *values, const char *key);       // "" if it is absent

// Whether the key has text, as a flag that is on has.
static inline bool dict_is_set(const dict *values, const char *key)
{
    return *dict_text(values, key);
}

// How many items a list has; 0 if it is absent.
static inline int dict_count(const dict *values, const char *key)
{
    const dict_value *list = dict_find(values, key);
    return list ? list->items.count : 0;
}

bool dict_failed(const dict *values);
void dict_free(dict *values);

#endif
