#include "os/font_places.h"

#include "os/wasm/system.h"

#include <stdlib.h>

bool font_folder(int index, buffer *out)
{
    char *path = system_font_folder(index);
    if (!path)
        return false;
    buffer_put(out, path);
    free(path);
    return true;
}
