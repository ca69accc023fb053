#include "path/candidates.h"

enum { CORNERS = 4, PROBES = CORNERS + 1 };

// Measures the candidates from the corners, and finds the point of them all nearest to each probe.
static void find_nearest_points(candidate *list, int count, const point *probes, point *witnesses)
{
    double least[PROBES] = {INFINITY, INFINITY, INFINITY, INFINITY, INFINITY};
    for (candidate *next = list; next < list + count; next++) {
        point nearest[PROBES];
        arc_nearest_each(&next->piece, probes, PROBES, nearest);
        for (int k = 0; k < PROBES; k++) {
            double squared = squared_distance(nearest[k], probes[k]);
            if (k < CORNERS)
                next->to_corner[k] = squared;
            if (squared < least[k]) {
                least[k] = squared;
                witnesses[k] = nearest[k];
            }
        }
    }
}

// Which of two points is nearer changes across a line, so a point that beats a whole arc at all
// four corners beats it all over the region.
static int drop_beaten(candidate *list, int count, const point *corners, point witness,
                       double slack)
{
    double to_beat[CORNERS];
    for (int k = 0; k < CORNERS; k++) {
        double distance = point_distance(corners[k], witness) * (1 + 1e-9) + slack;
        to_beat[k] = distance * distance;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool beaten = true;
        for (int k = 0; k < CORNERS; k++)
            beaten &= list[i].to_corner[k] > to_beat[k];
        if (!beaten && kept < i)
            list[kept] = list[i];
        kept += !beaten;
    }
    return kept;
}

int drop_never_nearest(candidate *list, int count, box region, point middle, double slack)
{
    point probes[PROBES] = {[CORNERS] = middle}, witnesses[PROBES] = {{0}};
    box_corners(region, probes);
    find_nearest_points(list, count, probes, witnesses);
    for (int k = 0; k < PROBES; k++)
        count = drop_beaten(list, count, probes, witnesses[k], slack);
    return count;
}
