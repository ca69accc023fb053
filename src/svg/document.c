#include "svg/document.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "media/gzip.h"
#include "path/data.h"
#include "svg/styles.h"
#include "svg/words.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

// Expat joins a name to its namespace with a space.
static const char SVG_NAMESPACE[] = "http://www.w3.org/2000/svg ";
static const char XLINK_NAMESPACE[] = "http://www.w3.org/1999/xlink ";

enum { MOST_EXPANDED_BYTES = 64 << 20 };

typedef struct {
    document *svg;
    svg_report *report;
    XML_Parser parser;
    element *open;
    int foreign_depth; // inside elements of other vocabularies
    int depth;
    buffer style_sheet;
    int style_line;
    sumi_error *error;
    bool failed;
} xml_reader;

static const char *without(const char *prefix, const char *name)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : name;
}

static element *copy_element(arena *memory, const char *name, const char **attributes)
{
    size_t count = 0;
    while (attributes[count])
        count++;
    element *node = arena_alloc(memory, sizeof *node);
    const char **copies = arena_alloc(memory, (count + 1) * sizeof *copies);
    const char *own_name = arena_string(memory, name);
    if (!node || !copies || !own_name)
        return NULL;
    *node = (element){own_name, copies};
    for (size_t i = 0; i < count; i++) {
        node->size += strlen(attributes[i]);
        const char *text = i % 2 ? attributes[i] : without(XLINK_NAMESPACE, attributes[i]);
        copies[i] = arena_string(memory, text);
        if (!copies[i])
            return NULL;
    }
    return node;
}

// The start of an id, which is all of any usual one.
typedef struct {
    char text[128];
} id_key;

static id_key key_of(const char *id, size_t length)
{
    id_key key = {0};
    memcpy(key.text, id, length < sizeof key.text ? length : sizeof key.text - 1);
    return key;
}

// For the element that was added last. False when memory runs out.
static bool index_element(document *svg, const element *node)
{
    const char *id = element_attribute(node, "id");
    if (!id)
        return true;
    id_key key = key_of(id, strlen(id));
    return string_map_get(&svg->ids, key.text) ||
           string_map_set(&svg->ids, key.text, svg->elements.count);
}

static bool add_element(xml_reader *reader, const char *name, const char **attributes)
{
    if (reader->svg->elements.count == LIMIT_SVG_ELEMENTS)
        return fail_as(reader->error, SUMI_ERROR_LIMIT, "it has more than the limit of %d elements",
                       LIMIT_SVG_ELEMENTS);
    if (++reader->depth > LIMIT_NESTING)
        return fail_as(reader->error, SUMI_ERROR_LIMIT, "it is nested deeper than the limit of %d",
                       LIMIT_NESTING);
    element *node = copy_element(&reader->svg->memory, name, attributes), *parent = reader->open;
    if (!node || !array_push(&reader->svg->elements, node))
        return fail_memory(reader->error);
    if (!index_element(reader->svg, node))
        return fail_memory(reader->error);
    node->line = (int)XML_GetCurrentLineNumber(reader->parser);
    node->parent = parent;
    node->previous = parent ? parent->last_child : NULL;
    node->position = node->previous ? node->previous->position + 1 : 1;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    reader->open = node;
    return true;
}

static void XMLCALL start_element(void *data, const char *name, const char **attributes)
{
    xml_reader *reader = data;
    name = without(SVG_NAMESPACE, name);
    if (reader->failed || reader->foreign_depth || strchr(name, ' ')) {
        reader->foreign_depth++;
    } else if (!add_element(reader, name, attributes)) {
        reader->failed = true;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void XMLCALL end_element(void *data, const char *name)
{
    (void)name;
    xml_reader *reader = data;
    if (reader->foreign_depth) {
        reader->foreign_depth--;
    } else if (reader->open) {
        reader->open = reader->open->parent;
        reader->depth--;
    }
}

static bool is_style_sheet(const element *node)
{
    if (!element_is(node, "style"))
        return false;
    const char *type = element_attribute(node, "type");
    return !type || !*type || starts_like(type, "text/css");
}

static void XMLCALL add_text(void *data, const char *text, int size)
{
    xml_reader *reader = data;
    element *open = reader->open;
    if (open && is_style_sheet(open)) {
        buffer_add(&reader->style_sheet, text, size);
        reader->style_line = reader->style_line ? reader->style_line : open->line;
    }
    while (size > 0 && strchr(SVG_SPACES, text[size - 1]))
        size--;
    for (; size > 0 && open && !open->has_text; open = open->parent)
        open->has_text = true;
}

static void XMLCALL note_instruction(void *data, const char *target, const char *text)
{
    (void)text;
    xml_reader *reader = data;
    if (strcmp(target, "xml-stylesheet") == 0)
        report_add(reader->report, FAULT_NOTED, (int)XML_GetCurrentLineNumber(reader->parser),
                   "?xml-stylesheet?", "style sheets in other files are passed over");
}

// Only names and text can have letters beyond ASCII, so any encoding that extends it will do.
static int XMLCALL read_as_latin_1(void *data, const char *name, XML_Encoding *encoding)
{
    (void)data;
    for (int i = 0; i < COUNT_OF(encoding->map); i++)
        encoding->map[i] = i;
    return starts_like(name, "windows-") || starts_like(name, "iso-8859-");
}

static bool parse(xml_reader *reader, const char *bytes, size_t size)
{
    XML_Parser parser = reader->parser;
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetProcessingInstructionHandler(parser, note_instruction);
    XML_SetUnknownEncodingHandler(parser, read_as_latin_1, NULL);
    if (size > LIMIT_FILE_BYTES)
        return fail_as(reader->error, SUMI_ERROR_LIMIT, "it is larger than the limit of %d bytes",
                       LIMIT_FILE_BYTES);
    if (XML_Parse(parser, bytes, (int)size, XML_TRUE) != XML_STATUS_OK && !reader->failed) {
        int line = (int)XML_GetCurrentLineNumber(parser);
        fail(reader->error, "line %d: not well-formed XML: %s", line,
             XML_ErrorString(XML_GetErrorCode(parser)));
        return fail_in_file(reader->error, NULL, line);
    }
    if (reader->failed)
        return false;
    if (!reader->svg->elements.count || !element_is(reader->svg->elements.items[0], "svg"))
        return fail(reader->error, "it is XML, but not SVG");
    return !reader->style_sheet.failed || fail_memory(reader->error);
}

static bool read_plain(document *svg, const char *bytes, size_t size, svg_report *report,
                       sumi_error *error)
{
    xml_reader reader = {svg, report, XML_ParserCreateNS(NULL, ' '), .error = error};
    if (!reader.parser)
        return fail_memory(error);
    bool ok = parse(&reader, bytes, size) &&
              apply_styles(svg, buffer_text(&reader.style_sheet), reader.style_line, report, error);
    XML_ParserFree(reader.parser);
    buffer_free(&reader.style_sheet);
    return ok;
}

bool document_read(document *svg, const char *bytes, size_t size, svg_report *report,
                   sumi_error *error)
{
    if (!is_gzip(bytes, size))
        return read_plain(svg, bytes, size, report, error);
    buffer plain = {0};
    bool ok = gunzip(bytes, size, MOST_EXPANDED_BYTES, &plain, error) &&
              read_plain(svg, buffer_text(&plain), plain.size, report, error);
    buffer_free(&plain);
    return ok;
}

void document_free(document *svg)
{
    arena_free(&svg->memory);
    free(svg->elements.items);
    string_map_free(&svg->ids);
    *svg = (document){0};
}

const char *element_attribute(const element *node, const char *name)
{
    for (const char **pair = node->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return NULL;
}

bool attribute_is(const element *node, const char *name, const char *value)
{
    const char *own = element_attribute(node, name);
    return own && strcmp(own, value) == 0;
}

bool element_is(const element *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

bool element_is_one_of(const element *node, const char *names)
{
    return is_one_of(node->name, names);
}

bool element_is_in(const element *node, const element *other)
{
    while (node && node != other)
        node = node->parent;
    return node;
}

const element *document_element(const document *svg, const char *id, size_t length)
{
    int first = string_map_get(&svg->ids, key_of(id, length).text);
    for (int i = first - 1; first && i < svg->elements.count; i++) {
        const char *own = element_attribute(svg->elements.items[i], "id");
        if (own && strncmp(own, id, length) == 0 && !own[length])
            return svg->elements.items[i];
    }
    return NULL;
}

const char *reference_target(const char *reference)
{
    const char *target = reference + (starts_like(reference, "url(") ? strlen("url(") : 0);
    return target + strspn(target, SVG_SPACES "'\"");
}

const element *document_find(const document *svg, const char *reference)
{
    const char *target = reference_target(reference);
    if (*target++ != '#')
        return NULL;
    size_t length = strcspn(target, "'\")");
    while (length > 0 && strchr(SVG_SPACES, target[length - 1]))
        length--;
    return document_element(svg, target, length);
}
