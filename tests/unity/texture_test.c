// Surfaces are drawn into textures as the component does it. Screens.cs counts how often.
#include "unity/project.h"

#include <epoxy/gl.h>
#include <string.h>

enum { SIDE = 128, LEVELS = 8 };

static GLuint new_texture(GLenum format)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, LEVELS, format, SIDE, SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static void draw_into(GLuint texture, int level)
{
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, level);
    glViewport(0, 0, SIDE >> level, SIDE >> level);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

// Translation has made it a member of a struct, whose name is a number.
static GLint level_uniform(GLuint program)
{
    char name[128] = "";
    for (GLuint i = 0; !strstr(name, "._SumiLevel") && glGetError() == GL_NO_ERROR; i++)
        glGetActiveUniformName(program, i, sizeof name, NULL, name);
    return glGetUniformLocation(program, name);
}

// Both passes, for a surface that is not opaque. Free the levels' `rgba`.
static void draw_levels(unity_view view, sumi_pixels levels[LEVELS])
{
    engine host = start_unity(view.gamma, SIDE, SIDE);
    GLuint premultiplied = new_texture(GL_RGBA16F);
    GLuint straight = new_texture(view.gamma ? GL_RGBA8 : GL_SRGB8_ALPHA8);
    glBindTexture(GL_TEXTURE_2D, 0);
    start_unity_pass(&view);
    draw_into(premultiplied, 0);
    view.pass = "Straight";
    GLuint program = start_unity_pass(&view);
    glBindTexture(GL_TEXTURE_2D, premultiplied); // in place of the pass's only texture
    glGenerateMipmap(GL_TEXTURE_2D);
    for (int level = 0; level < LEVELS; level++) {
        host.width = host.height = SIDE >> level;
        float place[4] = {(float)host.width, (float)host.height, (float)level};
        glUniform4fv(level_uniform(program), 1, place);
        glEnable(GL_FRAMEBUFFER_SRGB);
        draw_into(straight, level);
        glDisable(GL_FRAMEBUFFER_SRGB);
        levels[level] = engine_read(&host);
    }
    engine_stop(&host);
}

static void check_gauge(sumi_surface *s)
{
    assert_true(sumi_set_number(s, "charge", 0.4, NULL));
    for (int gamma = 0; gamma < 2; gamma++) {
        sumi_pixels levels[LEVELS];
        draw_levels((unity_view){"gauge.texture", "gauge.mat", .gamma = gamma, .frame = "gauge"},
                    levels);
        assert_true(matches_cpu(s, levels[0], NULL, "gauge-texture"));
        for (int level = 1; level < LEVELS; level++)
            free(levels[level].rgba);
    }
}

TEST(textures_are_drawn_only_when_they_change)
{
    open_project("unity-screens");
    sumi_surface *gauge = surface_at(SOURCE_DIR "/examples/jobs/gauge.lua");
    sumi_surface *sign = surface_at(SOURCE_DIR "/tests/unity/sign.lua");
    sumi_surface *clock =
        surface_of("return surface { fill 'navy', clock { size = 0.9 }:fill 'white' }");
    import_surface(gauge, "gauge");
    import_surface(sign, "sign");
    import_surface(clock, "clock");
    shell(CSHARP " Screens >&2");
    check_gauge(gauge);
    unity_view view = {"clock.texture", "clock.mat", .frame = "clock"};
    assert_true(matches_cpu(clock, draw_in_unity(&view, 192, 64), &(sumi_render_desc){.now = 86398},
                            "clock-texture"));
    sumi_surface_destroy(gauge);
    sumi_surface_destroy(sign);
    sumi_surface_destroy(clock);
}

// Whether a texel within `reach` has any ink.
static bool is_near_ink(const sumi_pixels *level, int x, int y, int reach)
{
    for (int row = y - reach; row <= y + reach; row++)
        for (int column = x - reach; column <= x + reach; column++)
            if (row >= 0 && row < level->height && column >= 0 && column < level->width &&
                pixel_at(level, column, row)[3] > 0)
                return true;
    return false;
}

// Red ink is on the left and blue on the right. Filtering within a level and with the next reads
// texels up to three from the ink, and those must have its colour.
static int check_colors(const sumi_pixels *level)
{
    int clear = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const uint8_t *texel = pixel_at(level, x, y);
            if (!is_near_ink(level, x, y, 3))
                continue;
            clear += texel[3] == 0;
            assert_near(texel[1], 128, 2);
            if (level->width >= SIDE / 2)
                assert_true(texel[x < level->width / 2 ? 0 : 2] >= 252);
        }
    }
    return clear;
}

TEST(no_level_has_a_fringe_or_loses_ink)
{
    open_project("unity-fringe");
    sumi_surface *s =
        surface_of("return surface {"
                   " star { radius = 0.25 }:move(-0.65, 0.3):fill '#ff8000',"
                   " circle { radius = 0.2 }:move(0.7, -0.2):stroke('#0080ff80', 0.02) }");
    import_surface(s, "s");
    sumi_pixels expected = draw_picture(s, SIDE, SIDE, NULL);
    for (int gamma = 0; gamma < 2; gamma++) {
        sumi_pixels levels[LEVELS];
        draw_levels((unity_view){"s.texture", "s.mat", .gamma = gamma}, levels);
        for (int level = 0; level < LEVELS; level++) {
            assert_true(check_colors(&levels[level]) > 0 || level == LEVELS - 1);
            double ink = channel_sum(&levels[level], 3) * (1 << 2 * level);
            assert_near(ink / channel_sum(&expected, 3), 1, level < LEVELS - 2 ? 0.02 : 0.2);
            free(levels[level].rgba);
        }
    }
    free(expected.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(textures_are_drawn_only_when_they_change),
                                       cmocka_unit_test(no_level_has_a_fringe_or_loses_ink)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
