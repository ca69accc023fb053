// The library inside another program, with that program's threads and locale.
#include "tour.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct {
    const char *scene;
    int tag;
    tour result;
} guest;

static void *host(void *argument)
{
    guest *self = argument;
    self->result = take_tour(self->scene, 2, self->tag);
    return NULL;
}

static void check_same(const tour *result, const tour *alone)
{
    if (!result->ok || !alone->ok)
        fail_msg("%s", result->ok ? alone->error.message : result->error.message);
    assert_int_equal(result->digest, alone->digest);
}

// The tour of SCENES[index] on one thread and in the C locale, which is taken only once.
static const tour *plain_tour(int index)
{
    static tour taken[SCENE_COUNT];
    if (!taken[index].ok)
        taken[index] = take_tour(SCENES[index], 1, 1);
    return &taken[index];
}

// scripts/test-platforms runs this under ThreadSanitizer.
TEST(two_threads_draw_two_surfaces)
{
    for (int i = 0; i < SCENE_COUNT; i++) {
        guest first = {SCENES[i], 1}, second = {SCENES[i], 2};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, host, &first), 0);
        host(&second);
        pthread_join(thread, NULL);
        check_same(&first.result, plain_tour(i));
        check_same(&second.result, plain_tour(i));
    }
}

TEST(decimal_commas_reach_no_picture_and_no_shader)
{
    // NOLINTNEXTLINE(cert-env33-c): a fixed command
    assert_int_equal(system("localedef -i de_DE -f ISO-8859-1 '" BUILD_DIR "/de_DE'"), 0);
    setenv("LOCPATH", BUILD_DIR, 1);
    for (int i = 0; i < SCENE_COUNT; i++) {
        const tour *plain = plain_tour(i);
        assert_non_null(setlocale(LC_NUMERIC, "de_DE"));
        assert_string_equal(localeconv()->decimal_point, ",");
        tour german = take_tour(SCENES[i], 1, 3);
        setlocale(LC_NUMERIC, "C");
        check_same(&german, plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_draw_two_surfaces),
        cmocka_unit_test(decimal_commas_reach_no_picture_and_no_shader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
