// GIF files, as ImageMagick and ffmpeg play them.
#include "base/array.h"
#include "media/gif/dither.h"
#include "samples.h"
#include "support/allocations.h"

#include <math.h>
#include <string.h>

static int enter(void **state)
{
    (void)state;
    enter_scratch("gif");
    return 0;
}

static uint8_t *writable_at(const sumi_pixels *film, int x, int y)
{
    return (uint8_t *)pixel_at(film, x, y);
}

// A film is one tall picture, with its frames one under another.
static void write_gif(const sumi_pixels *film, int frame_count, double fps)
{
    sumi_error error;
    int height = film->height / frame_count;
    sumi_video *video =
        sumi_video_create("a.gif", &(sumi_video_desc){film->width, height, fps}, &error);
    bool ok = video;
    for (int i = 0; ok && i < frame_count; i++) {
        sumi_pixels frame = {writable_at(film, 0, i * height), film->width, height, film->stride};
        ok = sumi_video_add(video, &frame, &error);
    }
    if (!ok || !sumi_video_finish(video, &error))
        fail_msg("%s", error.message);
    sumi_video_destroy(video);
}

static const char *const PLAYERS[] = {
    "convert a.gif -coalesce -depth 8 rgba:-",
    "ffmpeg -v error -i a.gif -fps_mode passthrough -f rawvideo -pix_fmt rgba -",
};

static sumi_pixels play(const char *player, const sumi_pixels *film)
{
    buffer frames = shell_output("%s", player);
    assert_int_equal(frames.size, 4 * (size_t)film->width * film->height);
    return (sumi_pixels){(uint8_t *)frames.bytes, film->width, film->height};
}

static void check_lossless(const char *player, const sumi_pixels *film)
{
    sumi_pixels played = play(player, film);
    for (int y = 0; y < film->height; y++) {
        for (int x = 0; x < film->width; x++) {
            const uint8_t *drawn = pixel_at(film, x, y), *shown = pixel_at(&played, x, y);
            assert_int_equal(shown[3], drawn[3] < 128 ? 0 : 255);
            if (shown[3])
                assert_memory_equal(shown, drawn, 3);
        }
    }
    free(played.rgba);
}

static void fill_box(const sumi_pixels *film, int left, int top, int width, int height,
                     const uint8_t rgba[4])
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            memcpy(writable_at(film, x, y), rgba, 4);
}

static void fill_with_noise(const sumi_pixels *film, int height, uint64_t *seed)
{
    for (int y = 0; y < height; y++)
        for (int byte = 0; byte < 4 * film->width; byte++)
            writable_at(film, 0, y)[byte] = byte % 4 == 3 ? 255 : (uint8_t)random_below(seed, 256);
}

// Each frame is the one before with up to two more boxes, which may be clear.
static void draw_boxes(const sumi_pixels *film, int height, uint64_t *seed)
{
    static const uint8_t ALPHAS[] = {0, 127, 128, 255, 255};
    for (int top = 0; top < film->height; top += height) {
        for (int y = top; top && y < top + height; y++)
            memcpy(writable_at(film, 0, y), pixel_at(film, 0, y - height), 4 * (size_t)film->width);
        for (int boxes = random_below(seed, 3); boxes > 0; boxes--) {
            int x = random_below(seed, film->width), y = random_below(seed, height);
            int wide = 1 + random_below(seed, film->width - x);
            int high = 1 + random_below(seed, height - y);
            uint8_t red = (uint8_t)random_below(seed, 256);
            fill_box(film, x, top + y, wide, high,
                     (uint8_t[]){red, 40, 200, ALPHAS[random_below(seed, COUNT_OF(ALPHAS))]});
        }
    }
}

TEST(boxes_that_come_and_go_are_played_exactly)
{
    enum { FRAMES = 60 };
    uint64_t seed = 1;
    for (int i = 0; i < 4; i++) {
        int width = i ? 37 : 1, height = i ? 21 : 1;
        sumi_pixels wider = blank_picture(width + 3, FRAMES * height);
        sumi_pixels film = {wider.rgba, width, wider.height, 4 * (size_t)wider.width};
        fill_box(&film, 0, 0, width, height, (uint8_t[]){9, 9, 9, i % 2 ? 255 : 0});
        draw_boxes(&film, height, &seed);
        write_gif(&film, FRAMES, 0);
        for (int player = 0; player < COUNT_OF(PLAYERS); player++)
            check_lossless(PLAYERS[player], &film);
        // A viewer that does not wipe its screen between loops must show the same again.
        check_lossless("convert a.gif a.gif -coalesce -delete 0-59 -depth 8 rgba:-", &film);
        free(wider.rgba);
    }
}

TEST(up_to_255_colours_lose_nothing)
{
    static const int COUNTS[] = {0, 1, 2, 4, 128, 255};
    sumi_pixels film = blank_picture(256, 8);
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        for (int x = 0; x < film.width; x++)
            fill_box(&film, x, 0, 1, 8, (uint8_t[]){(uint8_t)x, 7, 7, x < COUNTS[i] ? 255 : 0});
        write_gif(&film, 2, 0);
        check_lossless(PLAYERS[0], &film);
    }
    free(film.rgba);
}

// The noise has more colours than are counted exactly.
TEST(small_flat_areas_stay_exact_among_many_colours)
{
    enum { BOXES = 40, SIDE = 8 };
    uint64_t seed = 2;
    sumi_pixels film = blank_picture(400, 400);
    fill_with_noise(&film, film.height, &seed);
    for (int i = 0; i < BOXES; i++)
        fill_box(&film, 9 * i + 1, 3, SIDE, SIDE, pixel_at(&film, i, 100));
    write_gif(&film, 1, 0);
    sumi_pixels played = play(PLAYERS[0], &film);
    for (int i = 0; i < BOXES; i++)
        for (int y = 3; y < 3 + SIDE; y++)
            assert_memory_equal(pixel_at(&played, 9 * i + 1, y), pixel_at(&film, 9 * i + 1, y),
                                4 * (size_t)SIDE);
    free(played.rgba);
    free(film.rgba);
}

// How many of 16 pixels of red 104 take the other entry, when one is red 100.
static int mixed_pixels(int16_t other_red)
{
    sumi_pixels square = blank_picture(4, 4);
    fill_box(&square, 0, 0, 4, 4, (uint8_t[]){104, 0, 0, 255});
    ditherer *mixer = ditherer_create(&(palette){.channels[0] = {100, other_red}, .count = 2});
    uint8_t entries[16];
    dither(mixer, &square, entries);
    int count = 0;
    for (int i = 0; i < COUNT_OF(entries); i++)
        count += entries[i];
    free(mixer);
    free(square.rgba);
    return count;
}

TEST(near_colours_mix_in_proportion_and_a_distant_one_makes_no_specks)
{
    assert_int_equal(mixed_pixels(108), 8);
    assert_int_equal(mixed_pixels(116), 4);
    assert_int_equal(mixed_pixels(140), 0);
}

static size_t gif_size(void)
{
    buffer file = shell_output("cat a.gif");
    size_t size = file.size;
    buffer_free(&file);
    return size;
}

// They differ in their high bits alone, and are one more than the palette has room to sort.
TEST(colours_that_lie_far_apart_never_overfill_the_histogram)
{
    enum { ROOM = HISTOGRAM_SLOTS / 2 };
    sumi_pixels frame = blank_picture(257, 256);
    for (int i = 0; i <= ROOM; i++)
        fill_box(&frame, i % 257, i / 257, 1, 1,
                 (uint8_t[]){i % 64 * 4, i / 64 % 64 * 4, i / 4096 * 4, 255});
    video_colors counted = {0};
    assert_true(video_colors_add(&counted, &frame));
    assert_in_range(counted.all.count, 1, ROOM);
    video_colors_free(&counted);
    free(frame.rgba);
}

// Dots in opposite corners make the changed rectangle the whole frame.
TEST(what_stands_still_costs_few_bytes)
{
    enum { SIDE = 128, FRAMES = 11, FRAME_SIZE = 4 * SIDE * SIDE };
    sumi_pixels film = blank_picture(SIDE, FRAMES * SIDE);
    fill_with_noise(&film, SIDE, &(uint64_t){3});
    for (size_t i = 1; i < FRAMES; i++)
        memcpy(film.rgba + i * FRAME_SIZE, film.rgba, FRAME_SIZE);
    write_gif(&(sumi_pixels){film.rgba, SIDE, SIDE}, 1, 0);
    size_t first = gif_size();
    write_gif(&film, FRAMES, 0);
    assert_in_range(gif_size(), 0, first + first / 50);

    for (int top = SIDE; top < film.height; top += 2 * SIDE) {
        fill_box(&film, 0, top, 2, 2, (uint8_t[]){255, 0, 0, 255});
        fill_box(&film, SIDE - 2, top + SIDE - 2, 2, 2, (uint8_t[]){255, 0, 0, 255});
    }
    write_gif(&film, FRAMES, 0);
    assert_in_range(gif_size(), 0, first + first / 5);
    free(film.rgba);
}

TEST(it_loops_and_each_frame_ends_at_the_nearest_hundredth)
{
    enum { FRAMES = 400 };
    static const double RATES[] = {0.01, 1, 24, 30000.0 / 1001, 30, 50};
    sumi_pixels film = blank_picture(1, FRAMES);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        write_gif(&film, FRAMES, RATES[i]);
        buffer delays = shell_output("identify -format '%%T ' a.gif");
        char *at = delays.bytes;
        double total = 0;
        for (int frame = 1; frame <= FRAMES; frame++) {
            total += strtod(at, &at);
            assert_true(fabs(total - 100 * frame / RATES[i]) < 0.5001);
        }
        assert_string_equal(at, " ");
        buffer_free(&delays);
    }
    shell("identify -verbose 'a.gif[0]' | grep -q 'Iterations: 0'");
    free(film.rgba);
}

static bool count_down(void *questions_left)
{
    return --*(int *)questions_left < 0;
}

TEST(cancelling_at_any_point_leaves_the_earlier_file)
{
    sumi_pixels frame = sample_picture(8, 8, 0, true);
    shell("mkdir kept && echo earlier > kept/a.gif");
    for (int questions = 0; questions < 4; questions++) {
        sumi_error error;
        sumi_video_desc desc = {8, 8, .cancelled = count_down, .user = &(int){questions}};
        sumi_video *video = sumi_video_create("kept/a.gif", &desc, &error);
        bool ok = video;
        for (int i = 0; ok && i < 2; i++)
            ok = sumi_video_add(video, &frame, &error);
        assert_false(ok && sumi_video_finish(video, &error));
        assert_int_equal(error.code, SUMI_ERROR_CANCELLED);
        assert_false(sumi_video_finish(video, NULL));
        sumi_video_destroy(video);
        shell("test \"$(ls -A kept) $(cat kept/a.gif)\" = 'a.gif earlier'");
    }
    free(frame.rgba);
}

TEST(each_failed_allocation_is_an_error_and_leaves_nothing)
{
    sumi_pixels frame = blank_picture(300, 300);
    fill_with_noise(&frame, frame.height, &(uint64_t){4});
    for (long after = 0, ok = false; !ok; after++) {
        sumi_error error;
        shell("test ! -e new");
        fail_allocation(after);
        sumi_video *video = sumi_video_create("new/a.gif", &(sumi_video_desc){300, 300}, &error);
        ok = video && sumi_video_add(video, &frame, &error) && sumi_video_finish(video, &error);
        sumi_video_destroy(video);
        assert_int_equal(allocation_was_failed(), !ok);
        assert_true(ok ? after > 10 : error.code == SUMI_ERROR_MEMORY);
    }
    free(frame.rgba);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_that_come_and_go_are_played_exactly),
        cmocka_unit_test(up_to_255_colours_lose_nothing),
        cmocka_unit_test(small_flat_areas_stay_exact_among_many_colours),
        cmocka_unit_test(near_colours_mix_in_proportion_and_a_distant_one_makes_no_specks),
        cmocka_unit_test(colours_that_lie_far_apart_never_overfill_the_histogram),
        cmocka_unit_test(what_stands_still_costs_few_bytes),
        cmocka_unit_test(it_loops_and_each_frame_ends_at_the_nearest_hundredth),
        cmocka_unit_test(cancelling_at_any_point_leaves_the_earlier_file),
        cmocka_unit_test(each_failed_allocation_is_an_error_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, enter, NULL);
}
