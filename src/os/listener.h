// A socket that takes connections from this machine alone.
#ifndef SUMI_OS_LISTENER_H
#define SUMI_OS_LISTENER_H

#include <stdint.h>

// On 127.0.0.1; port 0 is any that is free. Returns -1 and sets errno on failure.
intptr_t listener_open(int port);

#endif
