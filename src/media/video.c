// Video files: their formats, the checks on their frames, and appearing whole or not at all.
#include "base/array.h"
#include "base/pixels.h"
#include "media/video_encoder.h"
#include "os/output.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

static const sumi_video_format FORMATS[] = {
    // Browsers slow a delay of one hundredth of a second down to ten.
    [VIDEO_GIF] = {".gif", .max_fps = 50, .palette = true},
    [VIDEO_APNG] = {".apng", .max_fps = 1000, .alpha = true},
    [VIDEO_WEBP] = {".webp", .max_fps = 1000, .alpha = true},
    [VIDEO_MP4] = {".mp4", .max_fps = 1000, .even_sides = true},
    [VIDEO_WEBM] = {".webm", .max_fps = 1000, .alpha = true},
    [VIDEO_MOV] = {".mov", .max_fps = 1000, .alpha = true},
};

struct sumi_video {
    video_job job;
    output_set result;
    const video_encoder *encoder;
    void *state; // the encoder's; NULL once the video has ended
};

const sumi_video_format *sumi_video_format_of(const char *path)
{
    for (int i = 0; path && i < COUNT_OF(FORMATS); i++)
        if (path_has_extension(path, FORMATS[i].extension))
            return &FORMATS[i];
    return NULL;
}

// NULL if this build has none.
static const video_encoder *encoder_for(video_kind kind)
{
#ifdef SUMI_FFMPEG
    if (kind != VIDEO_GIF)
        return &FFMPEG_ENCODER;
#endif
    return kind == VIDEO_GIF ? &GIF_ENCODER : NULL;
}

static bool check_request(const char *path, const sumi_video_desc *desc, sumi_error *error)
{
    const sumi_video_format *format = sumi_video_format_of(path);
    if (!format || !desc)
        return fail(error, "a video needs a size, and a name that ends in .gif, .apng, .webp, "
                           ".mp4, .webm or .mov");
    if (desc->fps && !(desc->fps >= 0.01 && desc->fps <= format->max_fps))
        return fail(error, "a %s file takes from 0.01 to %d frames a second", format->extension,
                    (int)format->max_fps);
    return check_picture_size(desc->width, desc->height, error);
}

static bool start(sumi_video *video, sumi_error *error)
{
    video_job *job = &video->job;
    video->encoder = encoder_for(job->kind);
    if (!video->encoder)
        return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                       "cannot write '%s': a %s file needs ffmpeg, which this build of sumi cannot "
                       "run; write a .gif, or numbered .png files",
                       job->path, FORMATS[job->kind].extension);
    job->hidden = output_reserve(&video->result, job->path, error);
    video->state = job->hidden ? video->encoder->create(job, error) : NULL;
    return video->state;
}

sumi_video *sumi_video_create(const char *path, const sumi_video_desc *desc, sumi_error *error)
{
    if (!check_request(path, desc, error))
        return NULL;
    sumi_video *video = calloc(1, sizeof *video);
    if (video) {
        video->job = (video_job){.kind = (video_kind)(sumi_video_format_of(path) - FORMATS),
                                 .desc = *desc,
                                 .path = strdup(path)};
        video->job.desc.fps = desc->fps ? desc->fps : 30;
    }
    if (!video || !video->job.path)
        fail_memory(error);
    else if (start(video, error))
        return video;
    sumi_video_destroy(video);
    return NULL;
}

static bool check_open(const sumi_video *video, sumi_error *error)
{
    if (!video) {
        fail(error, "the video is missing");
        return false;
    }
    return video->state || fail(error, "the video '%s' has ended", video->job.path);
}

static void end_encoding(sumi_video *video)
{
    if (video->state)
        video->encoder->destroy(video->state);
    video->state = NULL;
}

// Follows a failure of the encoder, and returns false.
static bool abandon(sumi_video *video, sumi_error *error)
{
    end_encoding(video);
    if (!video->job.cancelled)
        return false;
    fail_as(error, SUMI_ERROR_CANCELLED, "writing '%s' was cancelled", video->job.path);
    return fail_in_file(error, video->job.path, 0);
}

bool sumi_video_add(sumi_video *video, const sumi_pixels *frame, sumi_error *error)
{
    if (!check_open(video, error) || !check_pixels(frame, error))
        return false;
    const sumi_video_desc *desc = &video->job.desc;
    if (frame->width != desc->width || frame->height != desc->height)
        return fail(error, "a frame of %d x %d does not fit a video of %d x %d", frame->width,
                    frame->height, desc->width, desc->height);
    if (!video->encoder->add(video->state, frame, error))
        return abandon(video, error);
    video->job.frame_count++;
    return true;
}

bool sumi_video_finish(sumi_video *video, sumi_error *error)
{
    if (video && !video->job.frame_count)
        return fail(error, "the video '%s' has no frames", video->job.path);
    if (!check_open(video, error))
        return false;
    if (!video->encoder->finish(video->state, error))
        return abandon(video, error);
    end_encoding(video);
    return output_commit(&video->result, error);
}

void sumi_video_destroy(sumi_video *video)
{
    if (!video)
        return;
    end_encoding(video);
    output_discard(&video->result);
    free(video->job.path);
    free(video);
}
