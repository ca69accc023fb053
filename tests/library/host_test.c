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

// scripts/test-platforms runs this under ThreadSanitizer.
TEST(two_threads_draw_two_surfaces)
{
    for (const char *const *scene = SCENES; *scene; scene++) {
        guest first = {*scene, 1}, second = {*scene, 2};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, host, &first), 0);
        host(&second);
        pthread_join(thread, NULL);
        tour alone = take_tour(*scene, 1, 1);
        check_same(&first.result, &alone);
        check_same(&second.result, &alone);
    }
}

TEST(decimal_commas_reach_no_picture_and_no_shader)
{
    // NOLINTNEXTLINE(cert-env33-c): a fixed command
    assert_int_equal(system("localedef -i de_DE -f ISO-8859-1 '" BUILD_DIR "/de_DE'"), 0);
    setenv("LOCPATH", BUILD_DIR, 1);
    for (const char *const *scene = SCENES; *scene; scene++) {
        tour plain = take_tour(*scene, 1, 3);
        assert_non_null(setlocale(LC_NUMERIC, "de_DE"));
        assert_string_equal(localeconv()->decimal_point, ",");
        tour german = take_tour(*scene, 1, 3);
        setlocale(LC_NUMERIC, "C");
        check_same(&german, &plain);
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
