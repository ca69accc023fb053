// GIF, in two passes. The palette comes from all the frames, so they wait on the disk while their
// colours are counted, and are dithered and written at the end.
#include "media/gif/dither.h"
#include "media/gif/spool.h"
#include "media/gif/writer.h"
#include "media/video_encoder.h"
#include "os/output.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    video_job *job;
    output_set scratch;
    spool *frames;
    video_colors colors;
} encoding;

static void destroy(void *state)
{
    encoding *self = state;
    spool_destroy(self->frames);
    output_discard(&self->scratch);
    video_colors_free(&self->colors);
    free(self);
}

static void *create(video_job *job, sumi_error *error)
{
    encoding *self = malloc(sizeof *self);
    if (!self) {
        fail_memory(error);
        return NULL;
    }
    *self = (encoding){.job = job};
    const char *path = output_reserve(&self->scratch, job->path, error);
    self->frames = path ? spool_create(path, job->desc.width, job->desc.height) : NULL;
    if (self->frames)
        return self;
    if (path)
        output_fail(error, job->path);
    destroy(self);
    return NULL;
}

static bool add(void *state, const sumi_pixels *frame, sumi_error *error)
{
    encoding *self = state;
    if (video_is_cancelled(self->job))
        return false;
    if (!video_colors_add(&self->colors, frame))
        return fail_memory(error);
    return spool_add(self->frames, frame) || output_fail(error, self->job->path);
}

// Each delay is the step between two times rounded to hundredths, so that they add up.
static int delay_of(long frame, double fps)
{
    return (int)(llround(100 * (double)(frame + 1) / fps) - llround(100 * (double)frame / fps));
}

static bool dither_next(encoding *self, ditherer *mixer, uint8_t *entries)
{
    const sumi_pixels *frame = video_is_cancelled(self->job) ? NULL : spool_next(self->frames);
    if (frame)
        dither(mixer, frame, entries);
    return frame;
}

// `planes` has room for three frames: the first, and two that take turns. Sets errno on failure.
static bool write_frames(encoding *self, ditherer *mixer, gif_writer *file, uint8_t *planes)
{
    const video_job *job = self->job;
    size_t area = (size_t)job->desc.width * job->desc.height;
    uint8_t *frame = planes;
    bool ok = spool_rewind(self->frames) && dither_next(self, mixer, frame);
    for (long i = 0; ok && i < job->frame_count; i++) {
        bool is_last = i + 1 == job->frame_count;
        uint8_t *next = is_last ? planes : planes + (1 + i % 2) * area;
        ok = (is_last || dither_next(self, mixer, next)) &&
             gif_writer_add(file, frame, next, delay_of(i, job->desc.fps));
        frame = next;
    }
    return ok;
}

static bool write_file(encoding *self, const palette *colors, ditherer *mixer, uint8_t *planes,
                       sumi_error *error)
{
    const video_job *job = self->job;
    gif_writer *file = gif_writer_create(job->hidden, job->desc.width, job->desc.height, colors);
    if (!file)
        return output_fail(error, job->path);
    bool ok = write_frames(self, mixer, file, planes) || output_fail(error, job->path);
    bool closed = gif_writer_close(file);
    return ok && (closed || output_fail(error, job->path));
}

static bool finish(void *state, sumi_error *error)
{
    encoding *self = state;
    palette colors;
    if (!palette_choose(&self->colors, &colors))
        return fail_memory(error);
    video_colors_free(&self->colors);

    ditherer *mixer = ditherer_create(&colors);
    uint8_t *planes = malloc(3 * (size_t)self->job->desc.width * self->job->desc.height);
    bool ok =
        mixer && planes ? write_file(self, &colors, mixer, planes, error) : fail_memory(error);
    free(mixer);
    free(planes);
    return ok;
}

const video_encoder GIF_ENCODER = {create, add, finish, destroy};
