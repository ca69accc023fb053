// What is printed from the tables of commands.
#ifndef SUMI_CLI_HELP_H
#define SUMI_CLI_HELP_H

#include "command.h"

#include <stdio.h>

extern const char ABOUT[];

void print_overview(FILE *out);
void print_help(const command *chosen);
// Such as "sumi render FILE -o OUT [options]", without a line break.
void print_synopsis(FILE *out, const command *chosen);

#endif
