#include "svg/addresses.h"

#include "base/base64.h"
#include "os/path.h"
#include "path/data.h"
#include "svg/words.h"

#include <stdlib.h>
#include <string.h>

bool is_data_url(const char *address)
{
    return starts_like(address + strspn(address, SVG_SPACES), "data:");
}

static void add_unescaped(buffer *out, const char *text)
{
    static const char HEX[] = "0123456789abcdefABCDEF";
    while (*text) {
        size_t plain = 1 + strcspn(text + 1, "%");
        if (*text == '%' && text[1] && text[2] && strchr(HEX, text[1]) && strchr(HEX, text[2])) {
            char digits[] = {text[1], text[2], '\0'};
            buffer_add(out, &(uint8_t){(uint8_t)strtol(digits, NULL, 16)}, 1);
            text += 3;
        } else {
            buffer_add(out, text, plain);
            text += plain;
        }
    }
}

static bool read_data(const char *address, buffer *bytes, sumi_error *error)
{
    const char *comma = strchr(address, ','), *mark = strstr(address, ";base64");
    if (!comma)
        return fail(error, "its data URL has no comma");
    if (!mark || mark > comma) {
        add_unescaped(bytes, comma + 1);
        return !bytes->failed || fail_memory(error);
    }
    buffer digits = {0};
    add_unescaped(&digits, comma + 1);
    bool ok = read_base64(bytes, buffer_text(&digits)) || fail(error, "its data is not base64");
    buffers_release(bytes, &digits);
    return ok && (!bytes->failed || fail_memory(error));
}

// One letter before the colon is a drive.
static bool has_scheme(const char *address)
{
    size_t length = strcspn(address, ":/\\");
    return address[length] == ':' && length > 1;
}

// Windows would ask another machine for it.
static bool is_on_a_host(const char *path)
{
    return strspn(path, "/\\") >= 2;
}

bool read_address(file_access *files, const char *document_path, const char *address, buffer *bytes,
                  sumi_error *error)
{
    if (is_data_url(address))
        return read_data(address, bytes, error);
    buffer name = {0}, path = {0};
    add_unescaped(&name, address + (starts_like(address, "file:///") ? strlen("file://") : 0));
    bool is_remote = has_scheme(buffer_text(&name)) || is_on_a_host(buffer_text(&name));
    path_beside(&path, document_path ? document_path : "", buffer_text(&name));
    buffers_release(&path, &name);
    bool ok = path.failed ? fail_memory(error)
              : is_remote ? fail_as(error, SUMI_ERROR_UNSUPPORTED,
                                    "sumi does not fetch \"%.80s\": embed the image", address)
                          : files_read(files, buffer_text(&path), bytes, error);
    buffer_free(&path);
    return ok;
}
