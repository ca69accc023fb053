#include "shell.h"

#include "os/shell.h"

#include <ctype.h>
#include <string.h>

static bool is_plain(const char *word)
{
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        if (*at < 0x80 && !isalnum(*at) && !strchr(SHELL_PLAIN_MARKS, *at))
            return false;
    return *word;
}

void put_shell_word(buffer *out, const char *word)
{
    buffer_put(out, " ");
    if (is_plain(word))
        buffer_put(out, word);
    else
        shell_put_quoted(out, word);
}
