// Reads SVG's path data.
#ifndef SUMI_PATH_DATA_H
#define SUMI_PATH_DATA_H

#include "path/pen.h"

#define SVG_SPACES " \t\r\n\f"

// Adds to `path`, which the caller frees after a failure too. An error says where the fault is.
bool read_path_data(const char *text, pen *path, sumi_error *error);

// Reads a finite number of a list, and the spaces and the comma after it. On failure it stays.
bool read_list_number(const char **text, double *number);

#endif
