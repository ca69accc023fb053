// Line breaking as a table of pairs, learnt by asking a typeface's own rules: characters that
// break alike beside a set of probes share a class.
#ifndef SUMI_TEXT_BREAK_CLASSES_H
#define SUMI_TEXT_BREAK_CLASSES_H

#include "text/clusters.h"

enum { BREAK_PROBES = 26, MOST_BREAK_CLASSES = 64 };
enum { BREAK_DIRECT = 1, BREAK_SPACED = 2 };

// A zeroed one is empty. Class 0 is the spaces'.
typedef struct {
    struct {
        uint32_t example;
        uint8_t answers[BREAK_PROBES];
    } members[MOST_BREAK_CLASSES];
    int count;
} break_classes;

// With no `face`, only spaces are told apart.
bool break_class_of(break_classes *classes, const typeface *face, uint32_t c, int *found,
                    sumi_error *error);
// Sets BREAK_ bits.
bool breaks_between(const break_classes *classes, const typeface *face, int before, int after,
                    int *bits, sumi_error *error);

#endif
