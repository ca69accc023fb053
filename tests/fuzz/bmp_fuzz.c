// Any bytes as a run-length BMP. The fields that choose that decoder, and a small size, are forced.
#include "fuzz.h"
#include "media/decode.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t *file = size >= 54 ? malloc(size) : NULL;
    if (!file)
        return 0;
    memcpy(file, bytes, size);
    file[14] |= 40;
    memset(file + 19, 0, 3);
    memset(file + 23, 0, 3);
    memcpy(file + 30, (uint8_t[]){file[30] == 2 ? 2 : 1, 0, 0, 0}, 4);
    decoding job = {file, size};
    decode_bmp(&job, NULL);
    free(job.pixels.rgba);
    free(file);
    return 0;
}
