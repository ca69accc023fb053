#include "os/shell.h"

// PowerShell reads a comma as a list.
const char SHELL_PLAIN_MARKS[] = "+-./:=_\\";

// As the C library splits a command line: backslashes are doubled only before a quote.
void shell_put_quoted(buffer *out, const char *word)
{
    buffer_put(out, "\"");
    for (size_t backslashes = 0;; word++) {
        if (*word == '"' || !*word)
            buffer_add(out, word - backslashes, backslashes);
        if (!*word)
            break;
        buffer_print(out, "%s%c", *word == '"' ? "\\" : "", *word);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
    }
    buffer_put(out, "\"");
}
