#include "command.h"

#include <stdio.h>

int report(const sumi_error *error)
{
    fprintf(stderr, "sumi: %s\n", error->message);
    return STATUS_FAILED;
}

int report_usage(const char *format, ...)
{
    sumi_error error;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&error, format, arguments);
    va_end(arguments);
    report(&error);
    return STATUS_USAGE;
}
