// Videos other than GIF, through an ffmpeg child that is fed raw frames.
#include "base/decimal.h"
#include "base/pixels.h"
#include "media/video_encoder.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Left to itself ffmpeg converts by BT.601 and says nothing, and players then assume BT.709. The
// encoders take their colour tags from the frames, so a filter sets them.
#define TO_BT709                                                       \
    "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_inp," \
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"

// ffmpeg's, with spaces between them.
static const char *const OPTIONS[] = {
    [VIDEO_APNG] = "-pred up -plays 0 -f apng",
    [VIDEO_WEBP] = "-c:v libwebp_anim -lossless 1 -compression_level 1 -loop 0 -f webp",
    [VIDEO_MP4] = "-c:v libx264 -crf 16 -preset fast -pix_fmt yuv420p -movflags +faststart -f mp4",
    [VIDEO_WEBM] = "-vf " TO_BT709 " -c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 4 -row-mt 1"
                   " -pix_fmt yuva420p -f webm",
    // A fixed quantiser spares the encoder its slow search. Some editors look for Apple's name.
    [VIDEO_MOV] = "-vf " TO_BT709 " -c:v prores_ks -profile:v 4444 -qscale:v 2 -vendor apl0"
                  " -pix_fmt yuva444p10le -movflags +write_colr -f mov",
};

typedef struct {
    video_job *job;
    child ffmpeg;
} encoding;

// A command line is a buffer of words, each with its terminator.
static void PRINTF_LIKE(2, 3) add_words(buffer *line, const char *format, ...)
{
    size_t start = line->size;
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(line, format, arguments);
    va_end(arguments);
    buffer_add(line, "", 1);
    for (size_t i = start; i < line->size; i++)
        if (line->bytes[i] == ' ')
            line->bytes[i] = '\0';
}

// ffmpeg takes the nearest fraction whose terms are about a million at most, so all the digits of
// 30000.0 / 1001 give it that very fraction. A float such as 29.97f stands for its shortest digits.
static decimal frame_rate(double fps)
{
    return fps == (float)fps ? decimal_of((float)fps) : decimal_of_double(fps);
}

static buffer command_line(const video_job *job)
{
    int width = job->desc.width, height = job->desc.height;
    buffer line = {0};
    add_words(&line, "ffmpeg -nostdin -loglevel error -xerror -y");
    add_words(&line, "-f rawvideo -pix_fmt rgba -s %dx%d -framerate %s -i pipe:0", width, height,
              frame_rate(job->desc.fps).text);
    if (sumi_video_format_of(job->path)->even_sides)
        add_words(&line, "-vf format=gbrp,pad=%d:%d,fillborders=right=%d:bottom=%d," TO_BT709,
                  width + width % 2, height + height % 2, width % 2, height % 2);
    add_words(&line, "%s -fflags +bitexact -flags +bitexact", OPTIONS[job->kind]);
    // With "file:", no name is taken for an option or an address.
    buffer_print(&line, "file:%s%c", job->hidden, '\0');
    return line;
}

static bool is_cancelled(void *job)
{
    return video_is_cancelled(job);
}

static bool start(encoding *self, sumi_error *error)
{
    buffer line = command_line(self->job);
    const char *words[80] = {0};
    int count = 0;
    for (size_t at = 0; !line.failed && at < line.size; at += strlen(line.bytes + at) + 1)
        words[count++] = line.bytes + at;
    bool ok = !line.failed || fail_memory(error);
    if (ok && !child_start(&self->ffmpeg, words))
        ok = fail_as(error, SUMI_ERROR_UNSUPPORTED, "cannot write '%s': %s%s", self->job->path,
                     errno == ENOENT ? "it needs ffmpeg, which is not on the PATH"
                                     : "ffmpeg does not start: ",
                     errno == ENOENT ? "" : strerror(errno));
    self->ffmpeg.cancelled = is_cancelled;
    self->ffmpeg.user = self->job;
    buffer_free(&line);
    return ok;
}

static void *create(video_job *job, sumi_error *error)
{
    encoding *self = malloc(sizeof *self);
    if (!self) {
        fail_memory(error);
        return NULL;
    }
    *self = (encoding){.job = job};
    if (start(self, error))
        return self;
    free(self);
    return NULL;
}

static bool finish(void *state, sumi_error *error)
{
    encoding *self = state;
    const char *path = self->job->path;
    buffer said = {0};
    int status = child_finish(&self->ffmpeg, &said);
    const char *cause = buffer_text(&said);
    if (status < 0)
        fail_as(error, SUMI_ERROR_FILE, "cannot write '%s': ffmpeg was stopped (%s)", path,
                child_stop_reason(status));
    else if (status)
        fail_as(error, SUMI_ERROR_FILE, "cannot write '%s': ffmpeg failed with status %d%s%.*s",
                path, status, *cause ? ": " : "", (int)strcspn(cause, "\n"), cause);
    buffer_free(&said);
    return (status == 0 && !self->job->cancelled) || fail_in_file(error, path, 0);
}

static bool add(void *state, const sumi_pixels *frame, sumi_error *error)
{
    encoding *self = state;
    size_t row_size = 4 * (size_t)frame->width;
    int rows_at_once = pixel_stride(frame) == row_size ? frame->height : 1;
    for (int y = 0; y < frame->height; y += rows_at_once)
        if (!child_feed(&self->ffmpeg, pixel_row(frame, y), rows_at_once * row_size))
            return finish(self, error) &&
                   fail_as(error, SUMI_ERROR_FILE, "cannot write '%s': ffmpeg stopped reading",
                           self->job->path);
    return true;
}

static void destroy(void *state)
{
    encoding *self = state;
    if (self->ffmpeg.id) {
        child_kill(&self->ffmpeg);
        child_finish(&self->ffmpeg, NULL);
    }
    free(self);
}

const video_encoder FFMPEG_ENCODER = {create, add, finish, destroy};
