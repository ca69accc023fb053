#include "beside.h"

#include "os/disk.h"
#include "os/program.h"

void read_beside(buffer *out, const char *name)
{
    buffer path = {0};
    FILE *file = program_find_beside(&path, name) ? disk_open(path.bytes, DISK_READ) : NULL;
    char chunk[1 << 14];
    for (size_t size; file && (size = fread(chunk, 1, sizeof chunk, file));)
        buffer_add(out, chunk, size);
    if (file)
        fclose(file);
    buffer_free(&path);
}
