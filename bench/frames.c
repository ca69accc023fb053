// Flat 1080p frames on one thread, against Blend2D, Skia, Cairo and llvmpipe running our own
// shader. Name scenes or peers to run only those, and `baseline`, `avx2` or `avx512` to set the
// SIMD level. `wasm`, which is the npm package, and `CanvasKit` run only if they are named.
#include "frames/peer.h"

#include <math.h>
#include <string.h>

enum { FRAMES = 6, ROUNDS = 12, BYTES = 4 * WIDTH * HEIGHT };
#define PATIENCE 1500 // milliseconds that one peer may spend on a scene after its second round

static const peer *const PEERS[] = {&SUMI,
#ifdef WITH_BLEND2D
                                    &BLEND2D, &BLEND2D_LETTERS,
#endif
                                    &SKIA,    &CAIRO,           &LLVMPIPE, &SKIA_LETTERS,
                                    &WASM,    &CANVASKIT};
enum { PEER_COUNT = COUNT_OF(PEERS) };

static const char *const LEVELS[] = {
    [SUMI_SIMD_BASELINE] = "baseline", [SUMI_SIMD_AVX2] = "avx2", [SUMI_SIMD_AVX512] = "avx512"};
sumi_simd simd_level;

static int difference_at(const uint8_t *a, const uint8_t *b, int x, int y)
{
    int most = 0;
    for (int i = 4 * (y * WIDTH + x), end = i + 4; i < end; i++)
        most = abs(a[i] - b[i]) > most ? abs(a[i] - b[i]) : most;
    return most;
}

static int block_difference(const uint8_t *a, const uint8_t *b, int x, int y)
{
    int most = 0;
    for (int channel = 0; channel < 4; channel++) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int at = 4 * ((y + i / 3) * WIDTH + x + i % 3) + channel;
            sum += a[at] - b[at];
        }
        most = abs(sum) > most ? abs(sum) : most;
    }
    return most;
}

// Rasterisers share an edge's ink among its pixels in their own ways. So this asks that no 3 x 3
// block be wholly off by more than 32/255, and that blocks' means differ by under 3/255 on average.
static bool pictures_match(const uint8_t *a, const uint8_t *b, bool any_weight)
{
    double total = 0;
    for (int y = 0; y < HEIGHT - 2; y++)
        for (int x = 0; x < WIDTH - 2; x++) {
            int off = 0;
            while (off < 9 && difference_at(a, b, x + off % 3, y + off / 3) > 32)
                off++;
            if (off == 9 && !any_weight)
                return false;
            total += block_difference(a, b, x, y) / 9.0;
        }
    return total < (any_weight ? 15.0 : 3.0) * WIDTH * HEIGHT;
}

static void check_pictures(void *const *states, const scene *items)
{
    static uint8_t pictures[2][BYTES];
    for (int p = 0; p < PEER_COUNT; p++) {
        if (!states[p])
            continue;
        PEERS[p]->draw(states[p], 0.77);
        PEERS[p]->read(states[p], pictures[p > 0]);
        if (p > 0 && !pictures_match(pictures[0], pictures[1], PEERS[p]->own_weight)) {
            fprintf(stderr, "%s's picture of %s is not ours\n", PEERS[p]->name, items->name);
            exit(1);
        }
    }
}

// The peers take turns. Each frame's least time counts, since noise only ever adds. No time is
// drawn twice, so nothing that a peer has cached for a whole frame can serve again.
static void time_peers(void *const *states, double means[PEER_COUNT])
{
    double least[PEER_COUNT][FRAMES] = {{0}}, spent[PEER_COUNT] = {0};
    for (int round = 0; round < ROUNDS; round++)
        for (int p = 0; p < PEER_COUNT; p++) {
            if (!states[p] || (round > 1 && spent[p] > PATIENCE))
                continue;
            PEERS[p]->draw(states[p],
                           0.05 + 0.011 * round); // brings its memory back into the cache
            for (int frame = 0; frame < FRAMES; frame++) {
                double took = PEERS[p]->draw(states[p], 0.1 + 0.37 * frame + 0.011 * round);
                least[p][frame] = round ? fmin(took, least[p][frame]) : took;
                spent[p] += took;
            }
        }
    for (int p = 0; p < PEER_COUNT; p++)
        for (int frame = 0; frame < FRAMES; frame++)
            means[p] += least[p][frame] / FRAMES;
}

static void run_scene(const scene *items, const bool *wanted)
{
    sumi_surface *s = load_scene(items->name);
    void *states[PEER_COUNT];
    for (int p = 0; p < PEER_COUNT; p++)
        states[p] = wanted[p] ? PEERS[p]->open(items, s) : NULL;
    check_pictures(states, items);
    double means[PEER_COUNT] = {0};
    time_peers(states, means);

    printf("%-12s %8.2f", items->name, means[0]);
    for (int p = 1; p < PEER_COUNT; p++)
        if (states[p])
            printf(" %9.2f %6.1fx", means[p], means[p] / means[0]);
        else
            printf(" %17s", "");
    putchar('\n');
    fflush(stdout);
    for (int p = PEER_COUNT - 1; p >= 0; p--)
        if (states[p])
            PEERS[p]->close(states[p]);
    sumi_surface_destroy(s);
}

static bool is_choice(const char *name)
{
    for (int level = SUMI_SIMD_BASELINE; level < COUNT_OF(LEVELS); level++)
        if (strcmp(LEVELS[level], name) == 0)
            return true;
    for (int p = 0; p < PEER_COUNT; p++)
        if (strcmp(PEERS[p]->name, name) == 0)
            return true;
    return is_scene(name);
}

int main(int count, char **words)
{
    require_known(words, is_choice);
    for (int level = SUMI_SIMD_BASELINE; level < COUNT_OF(LEVELS); level++)
        if (is_named(LEVELS[level], words))
            simd_level = level;
    bool wanted[PEER_COUNT];
    int peers_named = 0;
    for (int p = 0; p < PEER_COUNT; p++)
        peers_named += is_named(PEERS[p]->name, words);
    for (int p = 0; p < PEER_COUNT; p++)
        wanted[p] =
            p == 0 || (!peers_named && !PEERS[p]->on_request) || is_named(PEERS[p]->name, words);

    printf("Milliseconds a frame, and how many times as fast sumi is\n%-12s %8s", "", SUMI.name);
    for (int p = 1; p < PEER_COUNT; p++)
        printf(" %9s %7s", PEERS[p]->name, "");
    putchar('\n');
    scene items;
    for (int i = 0; scene_at(i, &items); i++) {
        if (peers_named + (simd_level != SUMI_SIMD_BEST) == count - 1 ||
            is_named(items.name, words))
            run_scene(&items, wanted);
        scene_free(&items);
    }
    return 0;
}
