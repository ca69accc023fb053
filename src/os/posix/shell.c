#include "os/shell.h"

const char SHELL_PLAIN_MARKS[] = "+,-./:=_";

void shell_put_quoted(buffer *out, const char *word)
{
    buffer_put(out, "'");
    for (; *word; word++) {
        if (*word == '\'')
            buffer_put(out, "'\\'");
        buffer_add(out, word, 1);
    }
    buffer_put(out, "'");
}
