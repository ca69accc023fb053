#include "row_names.h"

#include "base/buffer.h"
#include "base/sort.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

// The length of the marker at `at`, braces included; 0 if there is none.
static size_t marker_length(const char *at)
{
    size_t inside = *at == '{' ? strcspn(at + 1, "{}") : 0;
    return inside && at[1 + inside] == '}' ? inside + 2 : 0;
}

bool list_markers(const char *pattern, arena *memory, word_list *names, sumi_error *error)
{
    for (const char *at = pattern; *at; at++) {
        size_t length = marker_length(at);
        if (!length)
            continue;
        char *name = arena_alloc(memory, length - 1);
        if (!name || !array_push(names, memcpy(name, at + 1, length - 2)))
            return fail_memory(error);
    }
    return true;
}

bool check_markers(const word_list *markers, const spreadsheet *data, sumi_error *error)
{
    for (int i = 0; i < markers->count; i++) {
        int column;
        if (!spreadsheet_column(data, markers->items[i], &column, error))
            return false;
        if (column < 0 && strcmp(markers->items[i], "index") != 0)
            return fail_with_headings(data, error, "there is no column for {%s}",
                                      markers->items[i]);
    }
    return true;
}

// What any common system forbids in a name, or reads as a way to another folder, becomes "_".
static void add_cell(buffer *path, const char *cell, bool starts_name)
{
    for (const char *c = cell; *c; c++) {
        bool plain = (unsigned char)*c >= ' ' && !strchr("/\\:*?\"<>|", *c) &&
                     !(*c == '.' && c == cell && starts_name);
        buffer_add(path, plain ? c : "_", 1);
    }
}

// Changes the name that `path` ends in, from `start` on, if this system could not have it.
static void mend_name(buffer *path, size_t start)
{
    buffer name = {0};
    path_put_usable_name(&name, buffer_text(path) + start);
    path->size = start;
    buffer_put(path, buffer_text(&name));
    buffers_release(path, &name);
}

// Fails if a name on the path has markers, and they leave it without a stem.
static bool fill_pattern(buffer *path, const char *at, const word_list *markers,
                         const spreadsheet *data, int index)
{
    const char *const *marker = markers->items;
    while (*at) {
        size_t start = path->size;
        bool marked = false, literal_dot = *at == '.';
        while (*at && !strchr(path_separators(), *at)) {
            size_t length = marker_length(at);
            int column = -1;
            if (!length)
                buffer_add(path, at, 1);
            else if (spreadsheet_column(data, *marker++, &column, NULL) && column < 0)
                buffer_print(path, "%d", index + 1);
            else
                add_cell(path, spreadsheet_cell(&data->rows[index], column),
                         !buffer_text(path)[start + strspn(buffer_text(path) + start, ".")]);
            marked = marked || length;
            at += length ? length : 1;
        }
        const char *name = buffer_text(path) + start;
        if (marked && (!name[strspn(name, ".")] || (*name == '.' && !literal_dot)))
            return false;
        if (marked)
            mend_name(path, start);
        if (*at)
            buffer_add(path, at++, 1);
    }
    return true;
}

// Without regard to case, as on the disks of Windows and macOS; then in the order of the rows.
static int compare_names(const void *a, const void *b)
{
    const row_name *first = *(row_name *const *)a, *second = *(row_name *const *)b;
    int order = path_compare_ignoring_case(first->path, second->path);
    return order ? order : first->row->number - second->row->number;
}

static void mark_repeats(row_name **named, int count)
{
    sort_items(named, count, sizeof *named, compare_names);
    for (int i = 1, first = 0; i < count; i++) {
        if (path_compare_ignoring_case(named[i]->path, named[first]->path) == 0)
            named[i]->taken_by = named[first]->row->number;
        else
            first = i;
    }
}

const row_name *name_rows(spreadsheet *data, const char *pattern, const word_list *markers)
{
    row_name *names = arena_alloc(&data->memory, data->row_count * sizeof *names);
    row_name **named = arena_alloc(&data->memory, data->row_count * sizeof *named);
    int count = 0;
    bool ok = names && named;
    for (int i = 0; ok && i < data->row_count; i++) {
        buffer path = {0};
        names[i].row = &data->rows[i];
        if (fill_pattern(&path, pattern, markers, data, i)) {
            names[i].path = arena_string(&data->memory, buffer_text(&path));
            named[count++] = &names[i];
            ok = names[i].path;
        }
        ok = ok && !path.failed;
        buffer_free(&path);
    }
    if (ok && markers->count)
        mark_repeats(named, count);
    return ok ? names : NULL;
}
