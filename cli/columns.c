#include "columns.h"

#include "media/source.h"
#include "sumi.h"
#include "surface/surface.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_REMEMBERED = 2048 * 1024 }; // pixels

static const char DIGITS[] = "0123456789";

// The mark in a cell that is digits, that mark and digits; else NULL.
static const char *find_mark(const char *cell, char mark)
{
    const char *at = cell + (*cell == '-' || *cell == '+');
    at += strspn(at, DIGITS);
    return *at == mark && at[1] && !at[1 + strspn(at + 1, DIGITS)] ? at : NULL;
}

// As in 1,234 and 1.234, but not in 0,125 or 1234,567.
static bool could_group_thousands(const char *cell, const char *mark)
{
    cell += *cell == '-' || *cell == '+';
    return strlen(mark + 1) == 3 && mark > cell && mark - cell <= 3 && *cell != '0';
}

static bool has_decimal_commas(const sheet *data, int index)
{
    for (int i = 0; i < data->row_count; i++) {
        const char *cell = sheet_cell(&data->rows[i], index), *comma = find_mark(cell, ',');
        if (comma && !could_group_thousands(cell, comma))
            return true;
    }
    return false;
}

static const char *last_assignment(const load_options *load, const char *name)
{
    size_t length = strlen(name);
    for (int i = load->assignments.count - 1; i >= 0; i--) {
        const char *assignment = load->assignments.items[i];
        if (strncmp(assignment, name, length) == 0 && assignment[length] == '=')
            return assignment + length + 1;
    }
    return NULL;
}

bool columns_bind(column_set *set, const sheet *data, const load_options *load, sumi_error *error)
{
    sumi_param_info info;
    for (int i = 0; sumi_param_at(set->surface, i, &info); i++) {
        column found = {.parameter = info.name, .kind = info.kind};
        if (!sheet_column(data, info.name, &found.index, error))
            return false;
        if (found.index < 0)
            continue;
        found.fallback = last_assignment(load, info.name);
        found.decimal_commas = has_decimal_commas(data, found.index);
        if (!array_push(&set->columns, found))
            return fail_memory(error);
    }
    return true;
}

// Spreadsheets in much of the world write 0,5. What could be read two ways is refused.
static bool set_number(sumi_surface *s, const column *to, const char *cell, sumi_error *error)
{
    const char *doubtful = find_mark(cell, to->decimal_commas ? '.' : ',');
    if (doubtful && could_group_thousands(cell, doubtful))
        return fail(error,
                    "'%s' is '%s', which could be a fraction or thousands; save the column with "
                    "decimal points and no separator of thousands",
                    to->parameter, cell);
    const char *comma = find_mark(cell, ',');
    if (!comma)
        return sumi_set(s, to->parameter, cell, error);
    buffer number = {0};
    buffer_print(&number, "%.*s.%s", (int)(comma - cell), cell, comma + 1);
    bool ok = number.failed ? fail_memory(error) : sumi_set(s, to->parameter, number.bytes, error);
    buffer_free(&number);
    return ok;
}

// A relative path starts at the sheet, and may have Windows' backslashes.
static bool read_cell_image(const column_set *set, const char *cell, sumi_pixels *pixels,
                            sumi_error *error)
{
    const char *slash = *cell == '/' ? NULL : strrchr(set->sheet_path, '/');
    size_t folder_length = slash ? (size_t)(slash + 1 - set->sheet_path) : 0;
    buffer path = {0};
    buffer_add(&path, set->sheet_path, folder_length);
    for (const char *c = cell; *c; c++)
        buffer_add(&path, *c == '\\' ? "/" : c, 1);
    bool ok = path.failed ? fail_memory(error)
                          : read_image(&set->surface->files, path.bytes, pixels, error);
    buffer_free(&path);
    return ok;
}

static bool set_image(column_set *set, const column *to, const char *cell, sumi_error *error)
{
    for (int i = 0; i < REMEMBERED_IMAGES; i++)
        if (set->images[i].cell && strcmp(set->images[i].cell, cell) == 0)
            return sumi_set_pixels(set->surface, to->parameter, &set->images[i].pixels, error);

    remembered_image fresh = {.cell = cell};
    if (!read_cell_image(set, cell, &fresh.pixels, error))
        return false;
    bool ok = sumi_set_pixels(set->surface, to->parameter, &fresh.pixels, error);
    if (fresh.pixels.width * fresh.pixels.height > LARGEST_REMEMBERED) {
        sumi_pixels_free(&fresh.pixels);
    } else {
        remembered_image *oldest = &set->images[set->images_read++ % REMEMBERED_IMAGES];
        sumi_pixels_free(&oldest->pixels);
        *oldest = fresh;
    }
    return ok;
}

static bool set_from_cell(column_set *set, const column *to, const char *cell, sumi_error *error)
{
    if (!*cell && to->kind != SUMI_PARAM_TEXT)
        return to->fallback ? sumi_set(set->surface, to->parameter, to->fallback, error)
                            : sumi_reset(set->surface, to->parameter, error);
    if (to->kind == SUMI_PARAM_NUMBER)
        return set_number(set->surface, to, cell, error);
    if (to->kind == SUMI_PARAM_IMAGE)
        return set_image(set, to, cell, error);
    return sumi_set(set->surface, to->parameter, cell, error);
}

bool columns_apply(column_set *set, const sheet_row *row, sumi_error *error)
{
    for (int i = 0; i < set->columns.count; i++) {
        column *to = &set->columns.items[i];
        const char *cell = sheet_cell(row, to->index);
        if (to->current && strcmp(to->current, cell) == 0)
            continue;
        if (!set_from_cell(set, to, cell, error))
            return false;
        to->current = cell;
    }
    return true;
}

void columns_free(column_set *set)
{
    for (int i = 0; i < REMEMBERED_IMAGES; i++)
        sumi_pixels_free(&set->images[i].pixels);
    free(set->columns.items);
}
