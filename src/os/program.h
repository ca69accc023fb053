// The running program.
#ifndef SUMI_OS_PROGRAM_H
#define SUMI_OS_PROGRAM_H

#include "base/buffer.h"

// The first call of main. Returns the words after the program's name, as UTF-8 and ending in NULL;
// or NULL when memory runs out. From then on the standard streams pass bytes as they are, and a
// terminal reads them as UTF-8. The standard error may be buffered, so flush it after a message.
char **program_start(int count, char **words);

// No two programs that run on this machine at one time have the same.
uint32_t program_id(void);

// Adds the path of the file `name` in the program's folder; in a DLL, in that one's folder. False
// if there is no such file.
bool program_find_beside(buffer *out, const char *name);

#endif
