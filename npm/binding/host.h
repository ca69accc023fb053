// Files and printed lines, from and to the `Host` of the JavaScript that made the present call.
#ifndef SUMI_NPM_BINDING_HOST_H
#define SUMI_NPM_BINDING_HOST_H

#include "sumi/files.h"

// For a sumi_load_desc. Neither uses `user`.
bool host_reader(void *user, const char *path, sumi_contents *contents, sumi_error *error);
void host_print(void *user, const char *line);

#endif
