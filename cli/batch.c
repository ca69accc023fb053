#include "batch.h"

#include "columns.h"
#include "os/files.h"
#include "os/signals.h"
#include "row_names.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const batch_options *asked;
    arena memory;
    word_list markers; // in OUT
    word_list names;   // that a column may have: the markers, then the parameters
    spreadsheet data;
    input_set inputs;
    column_set columns;
    shot *view;

    // If a plain parameter has a column, rows run the script again.
    bool reruns;
    sumi_surface *first, *rerun;
    const spreadsheet_row *row;       // the one that is being prepared
    const spreadsheet_row *rerun_row; // the one that made `rerun`, if that is ready to draw
    string_map noted;                 // the notes of any run that have been reported
} batch;

static bool list_names(batch *job, const char *pattern, sumi_error *error)
{
    bool ok = list_markers(pattern, &job->memory, &job->markers, error) &&
              list_markers(pattern, &job->memory, &job->names, error);
    sumi_param_info info;
    for (int i = 0; ok && sumi_param_at(job->first, i, &info); i++)
        ok = array_push(&job->names, info.name) || fail_memory(error);
    sumi_plain_info plain;
    for (int i = 0; ok && sumi_plain_at(job->first, i, &plain); i++)
        ok = array_push(&job->names, plain.name) || fail_memory(error);
    return ok;
}

// A misspelt heading would otherwise give hundreds of pictures that show the default.
static void note_unused_column(const batch *job, const char *heading)
{
    suggestion nearest = {.typed = heading};
    for (int i = 0; i < job->names.count; i++) {
        int index;
        if (heading_matches(heading, job->names.items[i]))
            return;
        if (spreadsheet_column(&job->data, job->names.items[i], &index, NULL) && index < 0)
            suggestion_offer(&nearest, job->names.items[i]);
    }
    if (nearest.best)
        report_note("%s: the column '%s' is not used; did you mean '%s'?", job->asked->path,
                    heading, nearest.best);
    else
        report_note("%s: the column '%s' is not used", job->asked->path, heading);
}

static void note_unused_columns(const batch *job)
{
    for (int i = 0; i < job->data.header.width; i++)
        if (*job->data.header.cells[i] && !job->columns.facts[i].used)
            note_unused_column(job, job->data.header.cells[i]);
}

static bool match_columns(batch *job, sumi_error *error)
{
    const spreadsheet *data = &job->data;
    if (!columns_bind(&job->columns, job->first, error) ||
        !check_markers(&job->markers, data, error))
        return false;
    job->reruns = job->columns.plain_columns.count > 0;
    if (!job->columns.columns.count && !job->reruns && job->names.count > job->markers.count)
        return fail_with_headings(data, error, "no column is named after a parameter, such as '%s'",
                                  job->names.items[job->markers.count]);
    return data->row_count || fail(error, "there are no rows below the header");
}

static bool find_plain(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error)
{
    batch *job = user;
    return columns_find_plain(&job->columns, job->row, info, value, error);
}

static bool run_again(batch *job, const spreadsheet_row *row, sumi_error *error)
{
    if (job->rerun_row && columns_agree(&job->columns, job->rerun_row, row))
        return true;
    load_options load = *job->asked->load;
    load.find_plain = find_plain;
    load.user = job;
    job->row = row;
    sumi_surface *s = load_again(job->first, &load, error);
    if (!s)
        return false;
    // The inputs and the shot both point to the last surface, so neither call may be skipped.
    bool ok = inputs_follow(&job->inputs, s, error);
    ok = shot_follow(job->view, s, error) && ok && columns_bind(&job->columns, s, error);
    allow_folder_of(s, job->asked->path);
    sumi_surface_destroy(job->rerun);
    job->rerun = s;
    job->rerun_row = ok ? row : NULL;
    return ok;
}

static bool prepare_row(batch *job, const row_name *name, sumi_error *error)
{
    const spreadsheet_row *row = name->row, *header = &job->data.header;
    // Cells past the headings are a stray separator, unless the header was saved as wide as this
    // row: a spreadsheet pads it like that when there is a remark beside the table.
    if (row->width > header->width && row->written_width > header->written_width)
        return fail(error,
                    "it has %d cells, and the header %d; a cell that holds the separator needs "
                    "quotes round it",
                    row->written_width, header->written_width);
    if (!name->path)
        return fail(error, "the cell that names its file is empty");
    if (name->taken_by)
        return fail(error, "'%s' is the name of row %d too; put {index} in the output's name",
                    name->path, name->taken_by);
    return (!job->reruns || run_again(job, row, error)) && columns_apply(&job->columns, row, error);
}

// Reports the notes that no earlier run had; or, with no label, takes them as reported.
static void report_new_notes(batch *job, const sumi_surface *s, const char *label)
{
    const char *note;
    for (int i = 0; (note = sumi_surface_note(s, i)); i++)
        if (!string_map_get(&job->noted, note) && string_map_set(&job->noted, note, 1) && label)
            report_note("%s%s", label, note);
}

static int render_rows(batch *job, const shot *view, const destination *to)
{
    span rows = shard_of(job->asked->part, job->data.row_count);
    int count = rows.end - rows.first;
    const row_name *names = name_rows(&job->data, to->pattern, &job->markers);
    writer *w = names ? writer_create(view, to, view->frame_count, count, &job->inputs) : NULL;
    if (!w)
        return report(&(sumi_error){"out of memory"});

    report_new_notes(job, job->first, NULL);
    for (int i = rows.first; i < rows.end && !writer_stopped(w); i++) {
        sumi_error label, error;
        fail(&label, "%s: row %d: ", job->asked->path, names[i].row->number);
        if (prepare_row(job, &names[i], &error))
            writer_add(w, (span){0, view->frame_count}, names[i].path, label.message);
        else
            writer_refuse(w, label.message, &error);
        report_new_notes(job, job->rerun, label.message);
    }
    int written = writer_finish(w);
    if (written && written < count && !interrupted() && !ferror(stdout))
        report_note("wrote %d of %d rows", written, count);
    return written == count ? STATUS_DONE : STATUS_FAILED;
}

static int run(batch *job, const shot *view, const destination *to)
{
    const char *path = job->asked->path;
    sumi_error error;
    buffer file = {0};
    if (!list_names(job, to->pattern, &error) || !files_read(NULL, path, &file, &error))
        return report(&error);
    bool ok = spreadsheet_parse(&job->data, &file, job->asked->encoding, &job->names, &error) &&
              match_columns(job, &error);
    buffer_free(&file);
    if (!ok) {
        report_note("%s: %s", path, error.message);
        return STATUS_FAILED;
    }
    if (!job->markers.count && job->data.row_count > 1 && to->kind != TO_STREAM)
        return report_usage("every row would write '%s'; put {index} or a {column} in that name",
                            to->pattern);
    if (!job->reruns)
        note_unused_columns(job);
    allow_folder_of(view->surface, path);
    int status = render_rows(job, view, to);
    // A row's run may declare parameters that the first did not.
    if (job->reruns && !interrupted())
        note_unused_columns(job);
    return status;
}

int render_batch(shot *view, const destination *to, const batch_options *asked)
{
    batch job = {
        .asked = asked, .inputs = {.surface = view->surface}, .view = view, .first = view->surface};
    job.columns =
        (column_set){&job.data, asked->path, asked->load, &job.inputs, asked->script, &job.markers};
    int status = run(&job, view, to);
    shot_free(view);
    sumi_surface_destroy(job.rerun);
    string_map_free(&job.noted);
    columns_free(&job.columns);
    inputs_free(&job.inputs);
    spreadsheet_free(&job.data);
    free(job.markers.items);
    free(job.names.items);
    arena_free(&job.memory);
    return status;
}
