// What is wrong with a drawing, gathered so that one message can list it all.
#ifndef SUMI_SVG_REPORT_H
#define SUMI_SVG_REPORT_H

#include "base/buffer.h"

typedef enum {
    FAULT_NOTED,     // it is drawn all the same
    FAULT_MALFORMED, // these two are errors, unless the caller asked to skip them
    FAULT_UNSUPPORTED,
} fault_kind;

typedef struct {
    fault_kind kind;
    int line;
    bool recurs; // on other lines
    char text[240];
} fault;

enum { MOST_FAULTS = 24 };

typedef struct {
    fault items[MOST_FAULTS];
    int count;
    bool overflows; // there were more
} fault_list;

// A zeroed one is empty.
typedef struct {
    fault_list notes, errors;
    bool stopped; // by a limit or for lack of memory, which `cause` then tells
    sumi_error cause;
} svg_report;

// `name` is that of the element at fault.
void report_add(svg_report *self, fault_kind kind, int line, const char *name, const char *text);
// Keeps the first cause. Returns false.
bool report_stop(svg_report *self, const sumi_error *cause);

// Makes one message of them all. False if there are none.
bool faults_describe(const fault_list *faults, sumi_error *list);

#endif
