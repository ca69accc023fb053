#include "svg/report.h"

#include <stdio.h>
#include <string.h>

// Leaves room in a message for the file's name and for the script's.
enum { LONGEST_LIST = 720 };

void report_add(svg_report *self, fault_kind kind, int line, const char *name, const char *text)
{
    fault_list *list = kind == FAULT_NOTED ? &self->notes : &self->errors;
    fault next = {kind, line};
    snprintf(next.text, sizeof next.text, "<%.32s>: %.200s", name, text);
    for (fault *known = list->items; known < list->items + list->count; known++)
        if (strcmp(known->text, next.text) == 0) {
            known->recurs = known->recurs || known->line != line;
            return;
        }
    if (list->count < MOST_FAULTS)
        list->items[list->count++] = next;
    else
        list->overflows = true;
}

bool report_stop(svg_report *self, const sumi_error *cause)
{
    if (!self->stopped)
        self->cause = *cause;
    self->stopped = true;
    return false;
}

bool faults_describe(const fault_list *faults, sumi_error *list)
{
    const fault *next = faults->items, *end = next + faults->count;
    *list = (sumi_error){0};
    for (; next < end && strlen(list->message) + strlen(next->text) < LONGEST_LIST; next++)
        fail(list, "%s%sline %d%s: %s", list->message, next > faults->items ? "; " : "", next->line,
             next->recurs ? " and others" : "", next->text);
    if (next < end || faults->overflows)
        fail(list, "%s; and %s%d more", list->message, faults->overflows ? "over " : "",
             (int)(end - next));
    list->code = SUMI_ERROR_FORMAT;
    for (int i = 0; i < faults->count; i++)
        if (faults->items[i].kind == FAULT_UNSUPPORTED)
            list->code = SUMI_ERROR_UNSUPPORTED;
    list->line = faults->items[0].line;
    return faults->count > 0;
}
