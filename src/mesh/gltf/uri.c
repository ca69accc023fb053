#include "mesh/gltf/uri.h"

#include "base/prefix.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *uri_data(const char *uri)
{
    const char *comma = starts_with(uri, "data:") ? strchr(uri, ',') : NULL;
    return comma ? comma + 1 : NULL;
}

void uri_to_path(buffer *path, const char *uri)
{
    for (const unsigned char *next = (const unsigned char *)uri; *next; next++) {
        unsigned char byte = *next;
        if (byte == '%' && isxdigit(next[1]) && isxdigit(next[2])) {
            byte = (unsigned char)strtol((char[]){(char)next[1], (char)next[2], 0}, NULL, 16);
            next += 2;
        }
        buffer_add(path, byte == '\\' ? (const void *)"/" : &byte, 1);
    }
}

void uri_from_path(buffer *uri, const char *path)
{
    for (const unsigned char *next = (const unsigned char *)path; *next; next++)
        if (*next > '~' || *next == '%' || *next == ':')
            buffer_print(uri, "%%%02X", *next);
        else
            buffer_add(uri, next, 1);
}
