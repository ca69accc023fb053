// Fails the library's allocations in turn. Each failure must come back as an error that says so, or
// change nothing; the run under the sanitizers finds what it leaks or corrupts.
//
// By default only the first allocation from each place is failed, where a place is the last few
// calls on the stack. With SUMI_STRIDE=N in the environment every Nth is, of about 400,000.
#include "base/array.h"
#include "support/allocations.h"
#include "tour.h"

#include <execinfo.h>
#include <stdlib.h>
#include <string.h>

// The first three calls of a place are those that watch the allocation.
enum { PLACE_DEPTH = 7, MOST_PLACES = 1 << 14 };

static struct {
    long count;
    long first, last; // the allocations that fail, counted from 1
    bool counting;
    int place_count;
    struct {
        void *calls[PLACE_DEPTH];
        long first_use;
    } places[MOST_PLACES];
} trial;

static void __attribute__((noinline)) note_place(void)
{
    void *calls[PLACE_DEPTH] = {0};
    backtrace(calls, COUNT_OF(calls));
    for (int i = 0; i < trial.place_count; i++)
        if (memcmp(trial.places[i].calls, calls, sizeof calls) == 0)
            return;
    assert_true(trial.place_count < MOST_PLACES);
    memcpy(trial.places[trial.place_count].calls, calls, sizeof calls);
    trial.places[trial.place_count++].first_use = trial.count;
}

static bool must_fail(void)
{
    trial.count++;
    if (trial.counting)
        note_place();
    return trial.count >= trial.first && trial.count <= trial.last;
}

static tour leg_failing(const char *scene, int leg, long first, long last)
{
    trial.count = 0;
    trial.first = first;
    trial.last = last;
    return take_leg(scene, leg);
}

static bool is_about_memory(const sumi_error *error)
{
    return error->code == SUMI_ERROR_MEMORY && strstr(error->message, "memory");
}

// Lua collects its garbage and asks again, so it gives up only at a second failure.
static bool survives(const char *scene, int leg, long allocation, uint32_t whole_digest)
{
    for (long last = allocation; last <= allocation + 1; last++) {
        tour result = leg_failing(scene, leg, allocation, last);
        if (result.ok ? result.digest != whole_digest : !is_about_memory(&result.error)) {
            print_error("%s, leg %d, allocation %ld: %s\n", scene, leg, allocation,
                        result.ok ? "no error, but another result" : result.error.message);
            return false;
        }
        if (!result.ok)
            break;
    }
    return true;
}

// Returns how many allocations it has failed. A leg at a time, each trial repeats little work.
static long fail_leg(const char *scene, int leg, int *faults)
{
    const char *asked = getenv("SUMI_STRIDE");
    long stride = asked ? strtol(asked, NULL, 10) : 0;
    int known = trial.place_count;
    trial.counting = true;
    tour whole = leg_failing(scene, leg, 0, 0);
    trial.counting = false;
    if (!whole.ok)
        fail_msg("%s", whole.error.message);

    // The legs all begin by loading the scene, so each starts its strides elsewhere.
    long start = stride ? 1 + 7 * leg % stride : 0;
    long count = stride ? (trial.count - start) / stride + 1 : trial.place_count - known;
    for (long i = 0; i < count; i++) {
        long allocation = stride ? start + i * stride : trial.places[known + i].first_use;
        *faults += !survives(scene, leg, allocation, whole.digest);
    }
    return count;
}

TEST(each_failure_is_an_error)
{
    int faults = 0;
    judge_allocations(must_fail);
    for (const char *const *scene = SCENES; *scene; scene++) {
        long count = 0;
        for (int leg = 0; is_leg(leg); leg++)
            count += fail_leg(*scene, leg, &faults);
        print_message("%s: failed %ld allocations\n", *scene, count);
        assert_true(count > 0);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_failure_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
