// What makes the contents of a video file. video.c checks the frames and puts the file in place.
#ifndef SUMI_MEDIA_VIDEO_ENCODER_H
#define SUMI_MEDIA_VIDEO_ENCODER_H

#include "sumi/media.h"

typedef enum { VIDEO_GIF, VIDEO_APNG, VIDEO_WEBP, VIDEO_MP4, VIDEO_WEBM, VIDEO_MOV } video_kind;

typedef struct {
    video_kind kind;
    sumi_video_desc desc; // with its defaults filled in
    char *path;           // where the file will be, for messages
    const char *hidden;   // the empty file to fill
    long frame_count;     // added so far
    bool cancelled;
} video_job;

// Asks the job's owner. Once true, it stays so.
static inline bool video_is_cancelled(video_job *job)
{
    job->cancelled |= job->desc.cancelled && job->desc.cancelled(job->desc.user);
    return job->cancelled;
}

// Only `destroy` follows a failure or `finish`. A call that finds the job cancelled fails, and need
// not say why.
typedef struct {
    void *(*create)(video_job *job, sumi_error *error); // the job outlives the result
    bool (*add)(void *state, const sumi_pixels *frame, sumi_error *error);
    bool (*finish)(void *state, sumi_error *error);
    void (*destroy)(void *state);
} video_encoder;

extern const video_encoder GIF_ENCODER;
extern const video_encoder FFMPEG_ENCODER; // only in a build with SUMI_FFMPEG

#endif
