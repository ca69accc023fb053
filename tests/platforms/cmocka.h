// The part of cmocka that the core's tests use, for systems that Debian has no cmocka for.
// A failed check ends the program.
#ifndef SUMI_TESTS_PLATFORMS_CMOCKA_H
#define SUMI_TESTS_PLATFORMS_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define vprint_error(format, arguments) vfprintf(stderr, format, arguments)
#define _fail(file, line) (print_error("%s:%d: failed\n", file, line), exit(EXIT_FAILURE))

#define assert_true(condition) ((condition) ? (void)0 : _fail(__FILE__, __LINE__))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_false(pointer)
#define assert_non_null(pointer) assert_true(pointer)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_ptr_not_equal(a, b) assert_true((const void *)(a) != (const void *)(b))
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, low, high) assert_true(is_in_range(value, low, high))
#define assert_string_equal(a, b) assert_false(strcmp(a, b))
#define assert_memory_equal(a, b, size) assert_false(memcmp(a, b, size))
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size))

static inline int is_in_range(uintmax_t value, uintmax_t low, uintmax_t high)
{
    return value >= low && value <= high;
}

typedef int test_fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    test_fixture *setup, *teardown;
};

// clang-format off
#define cmocka_unit_test(test) {#test, test}
#define cmocka_unit_test_setup_teardown(test, setup, teardown) {#test, test, setup, teardown}
// clang-format on
#define cmocka_run_group_tests(tests, setup, teardown) \
    run_group(tests, sizeof(tests) / sizeof *(tests), setup, teardown)

static inline int run_group(const struct CMUnitTest *tests, size_t count, test_fixture *setup,
                            test_fixture *teardown)
{
    void *shared = NULL;
    assert_false(setup && setup(&shared));
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = shared;
        puts(test->name);
        fflush(stdout);
        assert_false(test->setup && test->setup(&state));
        test->run(&state);
        assert_false(test->teardown && test->teardown(&state));
    }
    return teardown && teardown(&shared);
}

#endif
