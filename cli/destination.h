// What -o names: the kind of output, and where a frame's number goes.
#ifndef SUMI_CLI_DESTINATION_H
#define SUMI_CLI_DESTINATION_H

#include "command.h"
#include "sumi.h"

#define UDIM_MARKER "<UDIM>"

typedef enum { TO_PICTURE, TO_SEQUENCE, TO_VIDEO, TO_STREAM, TO_MODEL } destination_kind;

typedef struct {
    destination_kind kind;
    const char *pattern;            // as it was typed
    const sumi_video_format *video; // or NULL
    sumi_picture_format picture;    // of a picture or a sequence
    bool tiled;                     // it has a UDIM_MARKER, and is a file for each UV tile
    // Of a sequence: the length of its "%04d", of what follows that, and the least count of digits.
    // They count from the end, so that they hold once a row's cells are put into the pattern.
    int marker_length, tail_length, digits;
} destination;

option_reader read_destination; // destination

#endif
