#include "os/terminal.h"

#include "os/wasm/system.h"

bool is_terminal(FILE *stream)
{
    return system_is_terminal(fileno(stream));
}
