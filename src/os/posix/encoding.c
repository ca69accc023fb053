#include "os/encoding.h"

#include <errno.h>
#include <iconv.h>

static iconv_t open_converter(const char *to, const char *from)
{
    iconv_t converter = iconv_open(to, from);
    return (intptr_t)converter == -1 ? NULL : converter;
}

bool encoding_decode(const char *name, const char *bytes, size_t size, buffer *out)
{
    iconv_t converter = open_converter("UTF-8", name);
    if (!converter) {
        errno = EINVAL;
        return false;
    }
    bool ok = true;
    for (char *in = (char *)bytes; ok && size;) {
        char chunk[4096], *end = chunk;
        size_t room = sizeof chunk;
        ok = iconv(converter, &in, &size, &end, &room) != (size_t)-1 || errno == E2BIG;
        buffer_add(out, chunk, (size_t)(end - chunk));
    }
    iconv_close(converter);
    errno = EILSEQ;
    return ok;
}

character_set *character_set_open(const char *name)
{
    return (character_set *)open_converter(name, "UTF-32BE");
}

void character_set_close(character_set *set)
{
    if (set)
        iconv_close((iconv_t)set);
}

unsigned character_set_code(character_set *set, uint32_t code_point)
{
    uint8_t given[] = {0, (uint8_t)(code_point >> 16), (uint8_t)(code_point >> 8),
                       (uint8_t)code_point};
    uint8_t bytes[2];
    char *from = (char *)given, *to = (char *)bytes;
    size_t room = sizeof bytes;
    if (iconv((iconv_t)set, &from, &(size_t){sizeof given}, &to, &room) != 0 ||
        room == sizeof bytes)
        return 0;
    return room ? bytes[0] : (unsigned)bytes[0] << 8 | bytes[1];
}
