#include "support/test.h"

sumi_surface *load_surface(const char *path, const sumi_load_desc *desc)
{
    sumi_error error;
    sumi_surface *s = sumi_load(path, desc, &error);
    if (!s)
        fail_msg("%s", error.message);
    return s;
}
