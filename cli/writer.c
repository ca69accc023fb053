// Frames go round a ring of slots. The calling thread draws into one and starts a thread to encode
// it, and takes the result when it comes round to that slot again. So files are made in order, by
// one thread, and memory does not grow with the number of frames.
#include "writer.h"

#include "bake.h"
#include "base/buffer.h"
#include "os/disk.h"
#include "os/memory.h"
#include "os/output.h"
#include "os/signals.h"
#include "os/threads.h"
#include "progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RING_BYTES = 256 << 20 }; // of pixels; fewer threads work on very large pictures

typedef struct {
    char *path, *label;
    output_set files;
    sumi_picture_desc picture;
    sumi_video *video;
    int holders; // the slots that carry its frames, and writer_add while it draws
    bool failed;
    bool fatal; // the outputs after it would fail in the same way
    sumi_error error;
} output;

typedef struct {
    output *owner; // NULL while the slot is free
    destination_kind kind;
    int frame, tile;
    sumi_pixels pixels;
    sumi_picture_desc picture; // that the encoder was made for
    sumi_picture_encoder *encoder;
    const void *file; // in the encoder
    size_t file_size;
    pthread_t thread;
    bool running, ok;
    sumi_error error;
} slot;

struct writer {
    const shot *view;
    const destination *to;
    int64_t pictures_each; // as far as the progress bar knows
    progress bar;
    input_set *inputs;
    string_map noted; // of models, whose rows mostly have the same notes
    int written;
    bool gave_up; // after a fatal failure, which has been reported
    int next, slot_count;
    slot slots[];
};

// A video or a stream takes its frames one at a time, in order. Pictures can be encoded side by
// side.
static bool takes_turns(const destination *to)
{
    return to->kind == TO_VIDEO || to->kind == TO_STREAM;
}

static size_t frame_bytes(int width, int height)
{
    return 4 * (size_t)width * height;
}

static int choose_slot_count(const shot *view, const destination *to, int64_t frame_count)
{
    int threads = view->first_frame.threads ? view->first_frame.threads : threads_core_count();
    int wanted = threads == 1 || frame_count == 1 ? 1 : takes_turns(to) ? 2 : threads + 1;
    int affordable = 1 + (int)(RING_BYTES / frame_bytes(view->size.width, view->size.height));
    return wanted < affordable ? wanted : affordable;
}

writer *writer_create(const shot *view, const destination *to, int frames_each, int output_count,
                      input_set *inputs)
{
    int64_t frame_count = (int64_t)frames_each * view->tiles.count * output_count;
    int slot_count = choose_slot_count(view, to, frame_count);
    writer *w = calloc(1, sizeof *w + slot_count * sizeof(slot));
    if (w)
        *w = (writer){.view = view,
                      .to = to,
                      .pictures_each = (int64_t)frames_each * view->tiles.count,
                      .bar = progress_start(frame_count),
                      .inputs = inputs,
                      .slot_count = slot_count};
    return w;
}

static bool write_to_stream(const sumi_pixels *frame, sumi_error *error)
{
    return (fwrite(frame->rgba, frame_bytes(frame->width, frame->height), 1, stdout) == 1 &&
            fflush(stdout) == 0) ||
           fail(error, "cannot write the standard output: %s", disk_failure_reason());
}

static bool encode_picture(slot *job)
{
    if (!job->encoder || job->picture.height_range != job->owner->picture.height_range) {
        sumi_picture_encoder_destroy(job->encoder);
        job->picture = job->owner->picture;
        job->encoder = sumi_picture_encoder_create(&job->picture, &job->error);
    }
    if (!job->encoder)
        return false;
    job->file = sumi_picture_encode(job->encoder, &job->pixels, &job->file_size, &job->error);
    return job->file;
}

static void *encode(void *argument)
{
    slot *job = argument;
    if (job->kind == TO_VIDEO)
        job->ok = sumi_video_add(job->owner->video, &job->pixels, &job->error);
    else if (job->kind == TO_STREAM)
        job->ok = write_to_stream(&job->pixels, &job->error);
    else
        job->ok = encode_picture(job);
    return NULL;
}

bool writer_stopped(const writer *w)
{
    return w->gave_up || interrupted();
}

static void report_failure(writer *w, const char *label, const sumi_error *cause)
{
    progress_hide(&w->bar);
    if (!writer_stopped(w))
        report_note("%s%s", label, cause->message);
}

static bool complete(output *out)
{
    if (!out->video)
        return output_commit(&out->files, &out->error);
    out->fatal = !sumi_video_finish(out->video, &out->error);
    return !out->fatal;
}

// The last to let go of an output completes it.
static void release(writer *w, output *out)
{
    if (--out->holders)
        return;
    if (!out->failed && !writer_stopped(w) && complete(out)) {
        w->written++;
        if (out->picture.height_range > 0) {
            progress_hide(&w->bar);
            print_height_range(out->path, out->picture.height_range);
        }
    } else {
        report_failure(w, out->label, &out->error);
        w->gave_up |= out->fatal || out->error.code == SUMI_ERROR_NO_SPACE;
    }
    sumi_video_destroy(out->video);
    output_discard(&out->files);
    free(out->path);
    free(out->label);
    free(out);
}

static void put_with_tile(buffer *path, const char *text, int length, int tile)
{
    const char *end = text + length;
    for (const char *marker; (marker = strstr(text, UDIM_MARKER)) && marker < end;
         text = marker + strlen(UDIM_MARKER))
        buffer_print(path, "%.*s%d", (int)(marker - text), text, tile);
    buffer_add(path, text, (size_t)(end - text));
}

static bool stage_picture(writer *w, const slot *job, sumi_error *error)
{
    const destination *to = w->to;
    const char *pattern = job->owner->path;
    int tail = (int)strlen(pattern) - to->tail_length;
    buffer path = {0};
    put_with_tile(&path, pattern, tail - to->marker_length, job->tile);
    if (to->kind == TO_SEQUENCE)
        buffer_print(&path, "%0*d", to->digits, job->frame);
    put_with_tile(&path, pattern + tail, to->tail_length, job->tile);
    interruption_defer();
    bool ok = path.failed ? fail_memory(error)
                          : check_not_input(w->inputs, path.bytes, error) &&
                                output_add(&job->owner->files, path.bytes, job->file,
                                           job->file_size, error);
    buffer_free(&path);
    return ok;
}

static void collect(writer *w, slot *job)
{
    output *out = job->owner;
    if (!out)
        return;
    if (job->running)
        pthread_join(job->thread, NULL);
    if (!out->failed && !(job->ok && (takes_turns(w->to) || stage_picture(w, job, &job->error)))) {
        out->failed = true;
        out->fatal = takes_turns(w->to); // the pipe has closed, or ffmpeg has failed
        out->error = job->error;
    }
    job->owner = NULL;
    progress_advance(&w->bar, 1);
    release(w, out);
}

static void collect_all(writer *w)
{
    for (int i = 0; i < w->slot_count; i++)
        collect(w, &w->slots[(w->next + i) % w->slot_count]);
}

static bool is_interrupted(void *user)
{
    (void)user;
    return interrupted();
}

static bool open_video(writer *w, output *out, sumi_error *error)
{
    if (!check_not_input(w->inputs, out->path, error))
        return false;
    interruption_defer();
    sumi_video_desc desc = {w->view->size.width, w->view->size.height, w->view->fps,
                            is_interrupted};
    out->video = sumi_video_create(out->path, &desc, error);
    out->fatal = !out->video && error->code == SUMI_ERROR_UNSUPPORTED; // there is no ffmpeg
    return out->video;
}

static bool draw(const shot *view, int frame, int tile, sumi_pixels *pixels, sumi_error *error)
{
    if (!pixels->rgba || pixels->width != view->size.width || pixels->height != view->size.height) {
        free(pixels->rgba);
        *pixels =
            (sumi_pixels){memory_allocate_large(frame_bytes(view->size.width, view->size.height)),
                          view->size.width, view->size.height};
    }
    return pixels->rgba ? shot_draw(view, frame, tile, pixels, error) : fail_memory(error);
}

static bool add_picture(writer *w, output *out, int frame, int tile)
{
    slot *job = &w->slots[w->next];
    collect(w, job);
    if (out->failed || !draw(w->view, frame, tile, &job->pixels, &out->error))
        return false;
    if (takes_turns(w->to))
        collect_all(w);
    if (out->failed || (w->to->video && !out->video && !open_video(w, out, &out->error)))
        return false;

    out->holders++;
    job->owner = out;
    job->kind = w->to->kind;
    job->frame = frame;
    job->tile = tile;
    job->running = w->slot_count > 1 && thread_start(&job->thread, encode, job);
    if (!job->running)
        encode(job);
    w->next = (w->next + 1) % w->slot_count;
    return true;
}

static void report_model_notes(writer *w, const sumi_glb *model)
{
    const char *note;
    for (int i = 0; (note = sumi_glb_note(model, i)); i++)
        if (!string_map_get(&w->noted, note) && string_map_set(&w->noted, note, 1)) {
            progress_hide(&w->bar);
            report_note("%s", note);
        }
}

// It takes no slot: most of its time goes in baking, which has all the threads.
static bool add_model(writer *w, output *out)
{
    sumi_glb *model = bake_model(w->view, &out->error);
    size_t size;
    const void *bytes = sumi_glb_bytes(model, &size);
    interruption_defer();
    bool ok = model && check_not_input(w->inputs, out->path, &out->error) &&
              output_add(&out->files, out->path, bytes, size, &out->error);
    if (ok) {
        report_model_notes(w, model);
        progress_advance(&w->bar, 1);
    }
    sumi_glb_destroy(model);
    return ok;
}

// Returns how many it has added.
static int64_t add_pictures(writer *w, output *out, span frames)
{
    const shot *view = w->view;
    if (w->to->kind == TO_MODEL)
        return add_model(w, out);
    if (view->asked->channel == SUMI_MAP_HEIGHT &&
        !measure_heights(view, &out->picture.height_range, &out->error))
        return 0;
    int64_t added = 0;
    for (int frame = frames.first; frame < frames.end; frame++)
        for (int i = 0; i < view->tiles.count; i++, added++)
            if (writer_stopped(w) || !add_picture(w, out, frame, view->tiles.items[i]))
                return added;
    return added;
}

void writer_add(writer *w, span frames, const char *path, const char *label)
{
    output *out = malloc(sizeof *out);
    if (!out) {
        writer_refuse(w, label, &(sumi_error){"out of memory"});
        return;
    }
    *out = (output){strdup(path), strdup(label), .picture = w->view->picture, .holders = 1};
    out->failed = !(out->path && out->label) && !fail_memory(&out->error);
    int64_t count = (int64_t)(frames.end - frames.first) * w->view->tiles.count;
    w->bar.total += count - w->pictures_each;
    int64_t added = out->failed ? 0 : add_pictures(w, out, frames);
    out->failed = out->failed || added < count;
    progress_advance(&w->bar, count - added);
    release(w, out);
}

void writer_refuse(writer *w, const char *label, const sumi_error *cause)
{
    report_failure(w, label, cause);
    progress_advance(&w->bar, w->pictures_each);
}

int writer_finish(writer *w)
{
    collect_all(w);
    progress_hide(&w->bar);
    for (int i = 0; i < w->slot_count; i++) {
        free(w->slots[i].pixels.rgba);
        sumi_picture_encoder_destroy(w->slots[i].encoder);
    }
    int written = w->written;
    string_map_free(&w->noted);
    free(w);
    return written;
}
