// The rectangles of masks and filters, and units that follow an element's box.
#ifndef SUMI_SVG_REGIONS_H
#define SUMI_SVG_REGIONS_H

#include "svg/scope.h"

// If the attribute says "objectBoundingBox", makes the user's box the unit square. False if that
// box has no area.
bool enter_units(scope *at, const char *attribute, const scope *user);

// Adds to an empty outline the region of a mask or a filter, within the scope's clip.
void find_region(const scope *at, const char *units_attribute, const scope *user, outline *region);

#endif
