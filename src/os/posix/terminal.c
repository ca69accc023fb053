#include "os/terminal.h"

#include <unistd.h>

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
