// An SVG file as a tree of elements, each with the properties that apply to it.
#ifndef SUMI_SVG_DOCUMENT_H
#define SUMI_SVG_DOCUMENT_H

#include "base/arena.h"
#include "base/array.h"
#include "base/string_map.h"
#include "svg/properties.h"
#include "svg/report.h"

typedef struct element {
    const char *name;        // without a prefix: elements of other vocabularies are left out
    const char **attributes; // names and values in turn, then NULL; "xlink:href" is "href"
    const char *properties[SVG_PROPERTY_COUNT]; // from attributes and styles, trimmed; or NULL
    struct element *parent, *first_child, *last_child, *previous, *next;
    int line, position; // the second counts siblings from 1
    size_t size;        // of its attributes, in bytes
    bool has_text;      // there is more than space in it, or in a descendant
} element;

// A zeroed one is empty.
typedef struct {
    arena memory;
    ARRAY(element *) elements; // in order, from the root
    string_map ids;            // an id's start to the first element with it, counted from 1
} document;

// The bytes may be compressed. Faults that leave the document usable go to the report. The caller
// frees the document, after a failure too.
bool document_read(document *svg, const char *bytes, size_t size, svg_report *report,
                   sumi_error *error);
void document_free(document *svg);

const char *element_attribute(const element *node, const char *name); // NULL if it has none
bool attribute_is(const element *node, const char *name, const char *value);
bool element_is(const element *node, const char *name);
// Whether its name is one of these, which are parted by spaces.
bool element_is_one_of(const element *node, const char *names);

// Whether it is the other element, or lies inside that.
bool element_is_in(const element *node, const element *other);

const element *document_element(const document *svg, const char *id, size_t length); // or NULL
// Where the address starts, past any "url(" and quote.
const char *reference_target(const char *reference);
// What "#id" or "url(#id)" refers to, or NULL.
const element *document_find(const document *svg, const char *reference);

#endif
