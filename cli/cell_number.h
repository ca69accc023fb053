// Numbers as spreadsheets write them: 0,5 and 1,250.75 and 1.250,75, and in full-width digits.
#ifndef SUMI_CLI_CELL_NUMBER_H
#define SUMI_CLI_CELL_NUMBER_H

#include <stdbool.h>

// A set of the decimal marks that the cells of a column show.
enum { DECIMAL_POINT = 1, DECIMAL_COMMA = 2 };

// The mark that this cell must be using, or 0: "1,234" could be a fraction or thousands.
int decimal_mark_of(const char *cell);

typedef struct {
    char text[64];
} plain_number;

// The cell in ASCII, with a decimal point and no separators; empty if it is no such number.
// False if neither the cell nor its column's marks settle what it means.
bool make_plain(const char *cell, int column_marks, plain_number *number);

#endif
