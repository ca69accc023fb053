// The command's messages, each one line on the standard error.
#include "command.h"

#include <stdio.h>

int report(const sumi_error *error)
{
    fprintf(stderr, "sumi: %s\n", error->message);
    fflush(stderr);
    return STATUS_FAILED;
}

static void PRINTF_LIKE(1, 0) report_list(const char *format, va_list arguments)
{
    sumi_error line;
    fail_list(&line, format, arguments);
    report(&line);
}

int report_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

void report_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}
