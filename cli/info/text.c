// Facts as lines and tables for a terminal.
#include "base/utf8.h"
#include "info.h"

#include <math.h>
#include <string.h>

enum { KEY_WIDTH = 15, GAP = 2, WIDEST_COLUMN = 40 };

// A name comes from someone else's file, and must not steer the terminal.
static void put_string(buffer *out, const char *text)
{
    buffer_put(out, *text ? "" : "\"\"");
    const char *start = text;
    for (uint32_t c; (c = utf8_next(&text)); start = text)
        if (c < 0x20 || (c >= 0x7f && c < 0xa0))
            buffer_print(out, "\\u{%X}", (unsigned)c);
        else
            buffer_add(out, start, (size_t)(text - start));
}

// A float's last digits are noise beside the largest number of its vector.
static void put_real(buffer *out, double number, double largest)
{
    buffer_print(out, "%.5g", fabs(number) > 1e-6 * largest ? number : 0);
}

static void put_value(buffer *out, const json_t *value);

static void put_list(buffer *out, const json_t *list)
{
    double largest = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        largest = fmax(largest, fabs(json_real_value(json_array_get(list, i))));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        buffer_put(out, i ? ", " : "");
        if (json_is_real(item))
            put_real(out, json_real_value(item), largest);
        else
            put_value(out, item);
    }
}

static void put_value(buffer *out, const json_t *value)
{
    if (json_is_string(value))
        put_string(out, json_string_value(value));
    else if (json_is_integer(value))
        buffer_print(out, "%lld", (long long)json_integer_value(value));
    else if (json_is_real(value))
        put_real(out, json_real_value(value), 0);
    else if (json_is_boolean(value))
        buffer_put(out, json_is_true(value) ? "yes" : "no");
    else if (json_array_size(value))
        put_list(out, value);
    else if (value)
        buffer_put(out, "none");
}

// Terminals give two columns to East Asian letters, but for their half-width forms.
static int columns_of(const char *text)
{
    int columns = 0;
    for (uint32_t c; (c = utf8_next(&text));)
        columns += c >= 0x2e80 && !(c >= 0xff61 && c <= 0xffdc) ? 2 : 1;
    return columns;
}

// An array or a text may go on for pages.
static void abridge(buffer *cell)
{
    const char *end = buffer_text(cell);
    for (int i = 0; i < WIDEST_COLUMN - 3; i++)
        utf8_next(&end);
    if (columns_of(end) <= 3)
        return;
    cell->size = (size_t)(end - cell->bytes);
    buffer_put(cell, "...");
}

// With no row, it is the column's heading.
static buffer cell_of(const json_t *row, const char *key)
{
    buffer cell = {0};
    if (row)
        put_value(&cell, json_object_get(row, key));
    else
        buffer_put(&cell, key);
    if (strcmp(key, "value") == 0)
        abridge(&cell);
    return cell;
}

// Every key that some row has, with the width of its column.
static json_t *measure_columns(const json_t *rows)
{
    json_t *widths = json_object(), *value;
    const char *key;
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_object_foreach (json_array_get(rows, i), key, value) {
            buffer cell = cell_of(json_array_get(rows, i), key);
            double width = fmin(columns_of(buffer_text(&cell)), WIDEST_COLUMN);
            width = fmax(width, json_number_value(json_object_get(widths, key)));
            add_field(&widths, key, json_real(fmax(width, columns_of(key))));
            buffer_free(&cell);
        }
    return widths;
}

static void put_row(buffer *out, const json_t *row, json_t *widths, int indent)
{
    const char *key;
    json_t *width;
    int owed = indent; // spaces, which no line ends with
    json_object_foreach (widths, key, width) {
        buffer cell = cell_of(row, key);
        if (cell.size) {
            buffer_print(out, "%*s%s", owed > GAP ? owed : GAP, "", cell.bytes);
            owed = 0;
        }
        owed += (int)json_number_value(width) + GAP - columns_of(buffer_text(&cell));
        buffers_release(out, &cell);
    }
    buffer_put(out, "\n");
}

static void put_table(buffer *out, const json_t *rows, int indent)
{
    json_t *widths = measure_columns(rows);
    out->failed |= !widths;
    put_row(out, NULL, widths, indent);
    for (size_t i = 0; i < json_array_size(rows); i++)
        put_row(out, json_array_get(rows, i), widths, indent);
    json_decref(widths);
}

static bool is_table(const json_t *value)
{
    return json_is_object(json_array_get(value, 0));
}

static void put_object(buffer *out, json_t *object, int indent);

// A face has tables of its own, so faces do not fit in one.
static void put_rows(buffer *out, const char *key, const json_t *rows, int indent)
{
    bool nested = strcmp(key, "faces") == 0;
    if (!nested) {
        buffer_print(out, "\n%*s%s\n", indent, "", key);
        put_table(out, rows, indent + GAP);
    }
    for (size_t i = 0; nested && i < json_array_size(rows); i++) {
        buffer_put(out, "\n");
        put_object(out, json_array_get(rows, i), indent);
    }
}

// Its tables come last.
static void put_object(buffer *out, json_t *object, int indent)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (json_is_object(value)) {
            buffer_print(out, "%*s%s\n", indent, "", key);
            put_object(out, value, indent + GAP);
        } else if (!is_table(value)) {
            buffer_print(out, "%*s%-*s", indent, "", KEY_WIDTH - indent, key);
            put_value(out, value);
            buffer_put(out, "\n");
        }
    }
    json_object_foreach (object, key, value)
        if (is_table(value))
            put_rows(out, key, value, indent);
}

void put_facts(buffer *out, json_t *facts)
{
    put_object(out, facts, 0);
}
