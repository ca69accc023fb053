// Through Windows' code pages.
#include "os/encoding.h"

#include "base/array.h"
#include "os/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Windows numbers these, but does not convert them.
enum { UTF16_LITTLE = 1200, UTF16_BIG = 1201 };

struct character_set {
    UINT code_page;
};

typedef struct {
    const char *name;
    UINT code_page;
} named_page;

static const named_page NAMES[] = {
    {"UTF8", CP_UTF8},      {"UTF16", UTF16_LITTLE}, {"UTF16LE", UTF16_LITTLE},
    {"UTF16BE", UTF16_BIG}, {"ASCII", 20127},        {"USASCII", 20127},
    {"LATIN1", 28591},      {"LATIN2", 28592},       {"SHIFTJIS", 932},
    {"SJIS", 932},          {"EUCJP", 20932},        {"GBK", 936},
    {"GB2312", 936},        {"EUCCN", 936},          {"GB18030", 54936},
    {"EUCKR", 949},         {"BIG5", 950},           {"KOI8R", 20866},
    {"KOI8U", 21866},       {"TIS620", 874},         {"MACINTOSH", 10000},
    {"MACCYRILLIC", 10007},
};

// Prefixes of numbered names. The number is added to the code page here: ISO8859-2 is 28592.
static const named_page SERIES[] = {{"CP", 0}, {"WINDOWS", 0}, {"IBM", 0}, {"ISO8859", 28590}};

// 0 for an unknown name. Case and punctuation do not count.
static UINT code_page_of(const char *name)
{
    char key[32] = "";
    for (size_t length = 0; *name && length + 1 < sizeof key; name++)
        if (isalnum((unsigned char)*name))
            key[length++] = (char)toupper((unsigned char)*name);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(key, NAMES[i].name) == 0)
            return NAMES[i].code_page;
    for (int i = 0; i < COUNT_OF(SERIES); i++) {
        size_t length = strlen(SERIES[i].name);
        if (strncmp(key, SERIES[i].name, length) != 0)
            continue;
        char *end;
        UINT page = SERIES[i].code_page + strtoul(key + length, &end, 10);
        return !*end && IsValidCodePage(page) ? page : 0;
    }
    return 0;
}

// A byte order mark overrules the name, and is kept. NULL for an odd number of bytes.
static wchar_t *read_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    errno = EILSEQ;
    wchar_t *wide = size % 2 ? NULL : calloc(size / 2 + 1, sizeof *wide);
    big_endian |= size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff;
    for (size_t i = 0; wide && i < size; i += 2)
        wide[i / 2] = (wchar_t)(bytes[i + !big_endian] << 8 | bytes[i + big_endian]);
    return wide;
}

// False for half a surrogate pair.
static bool put_wide(buffer *out, const wchar_t *wide, int length)
{
    if (length &&
        !WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, length, NULL, 0, NULL, NULL))
        return false;
    char *text = wide_to(CP_UTF8, wide, length);
    out->failed |= !text;
    if (text)
        buffer_add(out, text,
                   (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, length, NULL, 0, NULL, NULL));
    free(text);
    return true;
}

bool encoding_decode(const char *name, const char *bytes, size_t size, buffer *out)
{
    UINT page = code_page_of(name);
    errno = page ? EILSEQ : EINVAL;
    if (!page || size > INT_MAX)
        return false;
    bool is_utf16 = page == UTF16_LITTLE || page == UTF16_BIG;
    wchar_t *wide = is_utf16 ? read_utf16((const uint8_t *)bytes, size, page == UTF16_BIG)
                             : wide_from(page, bytes, (int)size);
    out->failed |= !wide && errno == ENOMEM;
    int length = is_utf16 ? (int)size / 2 : MultiByteToWideChar(page, 0, bytes, (int)size, NULL, 0);
    bool ok = wide && put_wide(out, wide, length);
    free(wide);
    errno = EILSEQ;
    return ok;
}

character_set *character_set_open(const char *name)
{
    UINT page = code_page_of(name);
    character_set *set = page && IsValidCodePage(page) ? malloc(sizeof *set) : NULL;
    if (set)
        set->code_page = page;
    return set;
}

void character_set_close(character_set *set)
{
    free(set);
}

unsigned character_set_code(character_set *set, uint32_t code_point)
{
    uint8_t bytes[2];
    BOOL lacking = code_point > 0xffff;
    int size = lacking ? 0
                       : WideCharToMultiByte(set->code_page, WC_NO_BEST_FIT_CHARS,
                                             &(wchar_t){(wchar_t)code_point}, 1, (char *)bytes,
                                             sizeof bytes, NULL, &lacking);
    return lacking || !size ? 0 : size == 1 ? bytes[0] : (unsigned)bytes[0] << 8 | bytes[1];
}
