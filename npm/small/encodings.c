// The tables of encodings other than Unicode, which only old fonts need.
#include "lacks.h"
#include "os/encoding.h"

character_set *character_set_open(const char *name)
{
    (void)name;
    host_lacks();
    return NULL;
}

void character_set_close(character_set *set)
{
    (void)set;
}

unsigned character_set_code(character_set *set, uint32_t code_point)
{
    (void)set, (void)code_point;
    return 0;
}
