// Brotli is built without its dictionary, which is read for the first WOFF2 font.
#include "beside.h"

#include <brotli/decode.h>
#include <stdio.h>

enum { DICTIONARY_SIZE = 122784 }; // RFC 7932, appendix A

void BrotliSetDictionaryData(const uint8_t *data);

static bool find_dictionary(void)
{
    static buffer dictionary;
    if (!dictionary.size)
        read_beside(&dictionary, "brotli.bin");
    if (dictionary.failed || dictionary.size != DICTIONARY_SIZE) {
        buffer_free(&dictionary);
        fputs("sumi: cannot read brotli.bin, which WOFF2 fonts need\n", stderr);
        return false;
    }
    BrotliSetDictionaryData((const uint8_t *)dictionary.bytes);
    return true;
}

// The linker sends FreeType's call to the first of these, and the second is Brotli's.
typedef BrotliDecoderResult decoder(size_t size, const uint8_t *in, size_t *out_size, uint8_t *out);
decoder decode_with_dictionary __asm__("__wrap_BrotliDecoderDecompress");
decoder decode_as_usual __asm__("__real_BrotliDecoderDecompress");

BrotliDecoderResult decode_with_dictionary(size_t size, const uint8_t *in, size_t *out_size,
                                           uint8_t *out)
{
    return find_dictionary() ? decode_as_usual(size, in, out_size, out)
                             : BROTLI_DECODER_RESULT_ERROR;
}
