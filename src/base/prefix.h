// What a string starts with.
#ifndef SUMI_BASE_PREFIX_H
#define SUMI_BASE_PREFIX_H

#include <stdbool.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf" // UTF-8's

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// What follows the prefix, or all of the text if it does not start with that.
static inline const char *without_prefix(const char *text, const char *prefix)
{
    return starts_with(text, prefix) ? text + strlen(prefix) : text;
}

#endif
