// The graphic's shader is drawn as a canvas would draw it, with the materials that Hud.cs leaves.
#include "support/srgb.h"
#include "unity/project.h"

#include <epoxy/gl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 256, HEIGHT = 128 };

// The canvas is the quad of side 1, whose +x is on the left.
static const double CLIP[4] = {-0.45, -0.3, 0.35, 0.47}, SOFTNESS[2] = {0.3, 0};
static const float BACKDROP[4] = {0.2F, 0.6F, 0.4F, 1}, TINT[4] = {1, 0.7F, 0.5F, 0.8F};

typedef struct {
    bool gamma, gamma_vertices; // the project's colour space, and the canvas's for its vertices
    bool masked;                // by a Mask and by a RectMask2D
} canvas;

static double in_project(const canvas *on, double srgb)
{
    return on->gamma ? srgb : decode_srgb(srgb);
}

static double to_srgb(const canvas *on, double value)
{
    return on->gamma ? value : encode_srgb(value);
}

// The value of the property that the pass names after that word, as in "Ref [_Stencil]".
static int state_of(const unity_view *view, const char *word)
{
    buffer property = shell_output(
        "sed -n 's/^ *%s \\[\\(.*\\)\\]$/\\1/p' '%s.shader' | tr -d '\\n'", word, view->name);
    int value = (int)unity_number(view, buffer_text(&property));
    buffer_free(&property);
    return value;
}

static void set_render_state(const unity_view *view)
{
    static const GLenum CHANGES[] = {GL_KEEP, GL_ZERO, GL_REPLACE};
    shell("grep -q '^ *Blend One OneMinusSrcAlpha$' '%s.shader'", view->name);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_STENCIL_TEST);
    // Unity numbers its comparisons in OpenGL's order, from 1.
    glStencilFunc(GL_NEVER + state_of(view, "Comp") - 1, state_of(view, "Ref"),
                  state_of(view, "ReadMask"));
    glStencilOp(GL_KEEP, GL_KEEP, CHANGES[state_of(view, "Pass")]);
    glStencilMask(state_of(view, "WriteMask"));
    bool colors = state_of(view, "ColorMask") == 15;
    glColorMask(colors, colors, colors, colors);
}

static void draw_graphic(const canvas *on, const char *material, const char *keyword)
{
    shell("{ cat %s; echo '_ClipRect = (%g, %g, %g, %g)';"
          " echo '_UIMaskSoftnessX = %g'; echo '_UIMaskSoftnessY = %g';"
          " echo '_UIVertexColorAlwaysGammaSpace = %d'; } > canvas",
          material, CLIP[0], CLIP[1], CLIP[2], CLIP[3], SOFTNESS[0], SOFTNESS[1],
          on->gamma_vertices);
    unity_view view = {"hud.ui", .gamma = on->gamma, .frame = "canvas", .keyword = keyword};
    GLuint program = start_unity_pass(&view);
    float color[4];
    for (int c = 0; c < 4; c++)
        color[c] = c == 3 || on->gamma_vertices ? TINT[c] : (float)in_project(on, TINT[c]);
    glVertexAttrib4fv(glGetAttribLocation(program, "v_color"), color);
    set_render_state(&view);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static sumi_pixels draw_canvas(const canvas *on)
{
    engine host = start_unity(on->gamma, WIDTH, HEIGHT);
    GLuint stencil;
    glGenRenderbuffers(1, &stencil);
    glBindRenderbuffer(GL_RENDERBUFFER, stencil);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, WIDTH, HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              stencil);
    glClearColor(BACKDROP[0], BACKDROP[1], BACKDROP[2], BACKDROP[3]);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_FRAMEBUFFER_SRGB);
    if (on->masked) {
        draw_graphic(on, "mask", "UNITY_UI_ALPHACLIP");
        draw_graphic(on, "masked", "UNITY_UI_CLIP_RECT");
        draw_graphic(on, "unmask", "UNITY_UI_ALPHACLIP");
    }
    // Once the mask has been undone, a masked graphic draws nothing.
    draw_graphic(on, on->masked ? "masked" : "free", NULL);
    glDisable(GL_FRAMEBUFFER_SRGB);
    sumi_pixels picture = engine_read(&host);
    engine_stop(&host);
    return picture;
}

// What UI/Default keeps of a pixel along one axis of a RectMask2D.
static double clip_share(int axis, int pixel)
{
    double side = axis ? HEIGHT : WIDTH, at = 0.5 - (pixel + 0.5) / side;
    double twice_inside = CLIP[axis + 2] - CLIP[axis] - fabs(2 * at - CLIP[axis] - CLIP[axis + 2]);
    return fmin(fmax(twice_inside / (SOFTNESS[axis] + 2 / side), 0), 1);
}

static sumi_pixels expected_canvas(const canvas *on, const sumi_pixels *graphic,
                                   const sumi_pixels *mask)
{
    sumi_pixels picture = blank_picture(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *ink = &graphic->rgba[4 * (size_t)i];
        double alpha = ink[3] / 255.0 * TINT[3];
        if (on->masked)
            alpha *=
                (mask->rgba[4 * i + 3] > 0) * clip_share(0, i % WIDTH) * clip_share(1, i / WIDTH);
        for (int c = 0; c < 3; c++) {
            double color = in_project(on, ink[c] / 255.0) * in_project(on, TINT[c]);
            double mixed = color * alpha + in_project(on, BACKDROP[c]) * (1 - alpha);
            picture.rgba[4 * i + c] = (uint8_t)lround(255 * to_srgb(on, mixed));
        }
        picture.rgba[4 * i + 3] = 255;
    }
    return picture;
}

// With the values of Hud.cs.
static sumi_pixels cpu_picture(sumi_surface *s, const char *start, const char *word,
                               const char *color)
{
    assert_true(sumi_set(s, "start", start, NULL) && sumi_set_text(s, "word", word, NULL) &&
                sumi_set(s, "color", color, NULL));
    return draw_picture(s, WIDTH, HEIGHT, &(sumi_render_desc){.time = 0.25});
}

TEST(a_graphic_is_tinted_masked_and_clipped)
{
    static const canvas CANVASES[] = {
        {.gamma = true, .masked = true}, {.masked = true}, {.gamma_vertices = true}};
    open_project("unity-ui");
    sumi_surface *s = surface_at(SOURCE_DIR "/tests/unity/hud.lua");
    import_as("unity-ui", s, "hud");
    import_surface(s, "hud");
    shell("! grep -h '^guid' *.meta | sort | uniq -d | grep .");
    shell(CSHARP " Hud >&2");

    sumi_pixels mask = cpu_picture(s, "0.9", "", "#20304080");
    sumi_pixels graphic = cpu_picture(s, "0.2", "72%", "#0080ffbf");
    for (int i = 0; i < COUNT_OF(CANVASES); i++) {
        sumi_pixels drawn = draw_canvas(&CANVASES[i]);
        sumi_pixels expected = expected_canvas(&CANVASES[i], &graphic, &mask);
        sumi_error why_not;
        char file[32];
        snprintf(file, sizeof file, "canvas-%d.png", i);
        assert_true(sumi_write_png(file, &drawn, NULL));
        if (!same_picture(&expected, &drawn, &why_not))
            fail_msg("%s: %s", file, why_not.message);
        free(drawn.rgba);
        free(expected.rgba);
    }
    free(mask.rgba);
    free(graphic.rgba);
    sumi_surface_destroy(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_graphic_is_tinted_masked_and_clipped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
