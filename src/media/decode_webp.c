// WebP. An animation gives its first frame.
#include "media/decode.h"

#include <string.h>
#include <webp/demux.h>

static bool read_tags(const WebPDemuxer *file, decoding *job, sumi_error *error)
{
    WebPChunkIterator tag;
    if (WebPDemuxGetChunk(file, "ICCP", 1, &tag))
        buffer_add(&job->profile, tag.chunk.bytes, tag.chunk.size);
    return !WebPDemuxGetChunk(file, "EXIF", 1, &tag) ||
           read_exif(job, tag.chunk.bytes, tag.chunk.size, error);
}

bool decode_webp(decoding *job, sumi_error *error)
{
    int width, height;
    if (!WebPGetInfo(job->bytes, job->size, &width, &height))
        return fail_damaged(error, "bad WebP header");
    if (!allocate_pixels(job, width, height, error))
        return false;

    WebPAnimDecoder *frames = WebPAnimDecoderNew(&(WebPData){job->bytes, job->size}, NULL);
    WebPAnimInfo canvas;
    uint8_t *first;
    int end_time;
    bool ok = frames && WebPAnimDecoderGetInfo(frames, &canvas) &&
              (int)canvas.canvas_width == width && (int)canvas.canvas_height == height &&
              WebPAnimDecoderGetNext(frames, &first, &end_time);
    if (ok)
        memcpy(job->pixels.rgba, first, 4 * (size_t)width * height);
    ok = ok ? read_tags(WebPAnimDecoderGetDemuxer(frames), job, error)
            : fail_damaged(error, "bad WebP data");
    WebPAnimDecoderDelete(frames);
    return ok;
}
