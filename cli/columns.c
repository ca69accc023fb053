#include "columns.h"

#include "os/path.h"
#include "sumi.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_REMEMBERED = 2048 * 1024 }; // pixels

// A relative path starts at the folder of `beside`, and may have Windows' backslashes.
static buffer path_from(const char *beside, const char *cell)
{
    buffer path = {0}, name = {0};
    for (const char *c = cell; *c; c++)
        buffer_add(&name, *c == '\\' ? "/" : c, 1);
    path_beside(&path, beside, buffer_text(&name));
    buffers_release(&path, &name);
    return path;
}

// Makes inputs of the images in all of a column's rows before any is drawn, so that no output takes
// the place of an image of a later row or of another shard.
static bool list_images(column_set *set, int index, const char *beside, sumi_error *error)
{
    bool ok = true;
    for (int row = 0; ok && !set->facts[index].images_listed && row < set->data->row_count; row++) {
        buffer path = path_from(beside, spreadsheet_cell(&set->data->rows[row], index));
        ok = path.failed ? fail_memory(error)
                         : path_is_on_other_machine(buffer_text(&path), beside) ||
                               inputs_add(set->inputs, buffer_text(&path), error);
        buffer_free(&path);
    }
    set->facts[index].images_listed = ok;
    return ok;
}

static int decimal_marks_of(column_set *set, int index)
{
    column_facts *facts = &set->facts[index];
    for (int row = 0; !facts->has_marks && row < set->data->row_count; row++)
        facts->decimal_marks |= decimal_mark_of(spreadsheet_cell(&set->data->rows[row], index));
    facts->has_marks = true;
    return facts->decimal_marks;
}

// Only the first surface's columns count toward the sheet's decimal marks, so that no row depends
// on those before it.
static void note_number_column(column_set *set, int index)
{
    if (!set->was_bound)
        set->sheet_marks |= decimal_marks_of(set, index);
}

// The index is -1 if the parameter has no column.
static bool claim_column(column_set *set, const char *name, int *index, sumi_error *error)
{
    if (!spreadsheet_column(set->data, name, index, error))
        return false;
    if (*index >= 0)
        set->facts[*index].used = true;
    return true;
}

static bool bind_live(column_set *set, const sumi_param_info *info, sumi_error *error)
{
    column found = {.parameter = info->name,
                    .kind = info->kind,
                    .is_data = info->is_data,
                    .fallback = assigned_value(set->load, info->name)};
    if (!claim_column(set, info->name, &found.index, error))
        return false;
    if (found.index < 0)
        return true;
    if (found.kind == SUMI_PARAM_NUMBER)
        note_number_column(set, found.index);
    return (found.kind != SUMI_PARAM_IMAGE ||
            list_images(set, found.index, set->spreadsheet_path, error)) &&
           (array_push(&set->columns, found) || fail_memory(error));
}

static bool names_outputs(const column_set *set, int index)
{
    for (int i = 0; i < set->markers->count; i++)
        if (heading_matches(set->data->header.cells[index], set->markers->items[i]))
            return true;
    return false;
}

static bool bind_plain(column_set *set, const sumi_plain_info *info, sumi_error *error)
{
    int index;
    if (!claim_column(set, info->name, &index, error))
        return false;
    if (index < 0)
        return true;
    if (info->type == SUMI_PLAIN_NUMBER)
        note_number_column(set, index);
    // The script may take any string for a file's name.
    if (info->type == SUMI_PLAIN_STRING && !names_outputs(set, index) &&
        !list_images(set, index, set->script_path, error))
        return false;
    return array_push(&set->plain_columns, index) || fail_memory(error);
}

bool columns_bind(column_set *set, sumi_surface *s, sumi_error *error)
{
    set->surface = s;
    set->columns.count = set->plain_columns.count = 0;
    if (!set->facts)
        set->facts = calloc((size_t)set->data->header.width + 1, sizeof *set->facts);
    if (!set->facts)
        return fail_memory(error);
    bool ok = true;
    sumi_param_info live;
    for (int i = 0; ok && sumi_param_at(s, i, &live); i++)
        ok = bind_live(set, &live, error);
    sumi_plain_info plain;
    for (int i = 0; ok && sumi_plain_at(s, i, &plain); i++)
        ok = bind_plain(set, &plain, error);
    set->was_bound = true;
    return ok;
}

// A column that does not show its decimal mark follows the sheet's other numbers, if they agree.
// Decimal commas settle it only in a sheet with semicolons. In another they may be a typing
// mistake.
static int decimal_marks_for(column_set *set, int index)
{
    int own = decimal_marks_of(set, index);
    if (own || set->sheet_marks == (DECIMAL_POINT | DECIMAL_COMMA))
        return own;
    bool is_doubtful = set->sheet_marks == DECIMAL_COMMA && set->data->separator != ';';
    return is_doubtful ? DECIMAL_POINT | DECIMAL_COMMA : set->sheet_marks;
}

// The cell as --set would take it, until the next call; or NULL.
static const char *read_cell_number(column_set *set, int index, const char *name, const char *cell,
                                    sumi_error *error)
{
    if (make_plain(cell, decimal_marks_for(set, index), &set->number))
        return *set->number.text ? set->number.text : cell;
    fail(error,
         "'%s' is '%s', which could be a fraction or thousands; save the column with "
         "decimal points and no separator of thousands",
         name, cell);
    return NULL;
}

bool columns_find_plain(column_set *set, const spreadsheet_row *row, const sumi_plain_info *info,
                        const char **value, sumi_error *error)
{
    int index;
    if (!claim_column(set, info->name, &index, error))
        return false;
    const char *cell = index < 0 ? NULL : spreadsheet_cell(row, index);
    if (!cell || (!*cell && info->type != SUMI_PLAIN_STRING))
        return true;
    *value = info->type == SUMI_PLAIN_NUMBER ? read_cell_number(set, index, info->name, cell, error)
                                             : cell;
    return *value;
}

bool columns_agree(const column_set *set, const spreadsheet_row *a, const spreadsheet_row *b)
{
    for (int i = 0; i < set->plain_columns.count; i++) {
        int index = set->plain_columns.items[i];
        if (strcmp(spreadsheet_cell(a, index), spreadsheet_cell(b, index)) != 0)
            return false;
    }
    return true;
}

static bool set_number(column_set *set, const column *to, const char *cell, sumi_error *error)
{
    const char *number = read_cell_number(set, to->index, to->parameter, cell, error);
    return number && sumi_set(set->surface, to->parameter, number, error);
}

static bool set_image_by_path(column_set *set, const column *to, const char *cell,
                              sumi_error *error)
{
    buffer path = path_from(set->spreadsheet_path, cell);
    bool ok =
        path.failed ? fail_memory(error) : sumi_set(set->surface, to->parameter, path.bytes, error);
    buffer_free(&path);
    return ok;
}

static bool read_cell_image(const column_set *set, const char *cell, sumi_pixels *pixels,
                            sumi_error *error)
{
    buffer path = path_from(set->spreadsheet_path, cell);
    bool ok = path.failed ? fail_memory(error)
                          : sumi_surface_load_pixels(set->surface, path.bytes, pixels, error);
    buffer_free(&path);
    return ok;
}

static bool set_image(column_set *set, const column *to, const char *cell, sumi_error *error)
{
    // The library shares images between the runs of a script, and alone can read one as data.
    if (set->plain_columns.count || to->is_data)
        return set_image_by_path(set, to, cell, error);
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
        return set_number(set, to, cell, error);
    if (to->kind == SUMI_PARAM_IMAGE)
        return set_image(set, to, cell, error);
    return sumi_set(set->surface, to->parameter, cell, error);
}

bool columns_apply(column_set *set, const spreadsheet_row *row, sumi_error *error)
{
    for (int i = 0; i < set->columns.count; i++) {
        column *to = &set->columns.items[i];
        const char *cell = spreadsheet_cell(row, to->index);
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
    free(set->plain_columns.items);
    free(set->facts);
}
