// The algorithm of docs/live-text.md, written from that page alone, as an engine's script is.
#ifndef SUMI_TESTS_PORT_H
#define SUMI_TESTS_PORT_H

#include <stdint.h>

typedef struct {
    float *rows; // four to a row; free them
    int count;   // of rows, up to the end of the last list
    char warning[16];
} ported_table;

ported_table port_lay_out(const int32_t *data, const char *text);

#endif
