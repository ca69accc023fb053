// Evenly spaced instants, in seconds, and the arithmetic of covering two such sets with one.
#ifndef SUMI_HOST_INSTANTS_H
#define SUMI_HOST_INSTANTS_H

typedef enum {
    INSTANTS_NONE,
    INSTANTS_SPACED, // offset + k * period for every whole k; only one if the period is 0
    INSTANTS_ALL,    // any instant, or so many that every frame would have one
} instants_kind;

typedef struct {
    instants_kind kind;
    double period, offset;
} instants;

// An offset that no clock reaches gives none.
instants instants_every(double period, double offset);

// A set that holds both. It may move instants by up to half a millisecond, where that lets them
// coincide.
instants instants_merge(instants a, instants b);

#endif
