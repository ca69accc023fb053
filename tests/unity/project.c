#include "unity/project.h"

#include "support/srgb.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

#define GLSLANG                                                                                  \
    "glslangValidator --quiet -D -V --auto-map-bindings --auto-map-locations -I. -I'" SOURCE_DIR \
    "/tests/unity/stand-in'"

void open_project(const char *folder)
{
    enter_scratch(folder);
    sumi_bundle *library = sumi_export_library("hlsl", NULL);
    assert_true(library && sumi_bundle_write(library, ".", NULL));
    sumi_bundle_destroy(library);
    shell("sed -n '/^float3* sumi_\\(ggx_highlight\\|studio_light\\|light_surface\\)(/,/^}/"
          "{s/sumi_/library_/g;p}' sumi.hlsl > studio.hlsl");
}

// A surface with materials is lit by softboxes too. The library lacks those, so they are taken
// from a shader that has them.
static void add_softboxes_for(sumi_surface *s)
{
    sumi_shader *own = sumi_shader_create(s, NULL, NULL);
    bool needed = own && strstr(sumi_shader_source(own), "sumi_light_material(");
    sumi_shader_destroy(own);
    if (!needed)
        return;
    sumi_surface *bumpy = surface_of("return surface { lit = true, fill 'red':material {"
                                     "  metallic = uv.x, smoothness = uv.y, height = uv.x } }");
    sumi_bundle *bundle = sumi_export(bumpy, &(sumi_export_desc){"hlsl", "bumpy"}, NULL);
    assert_true(bundle && sumi_bundle_write(bundle, ".", NULL));
    shell("grep -q SOFTBOXES studio.hlsl || { echo '#define SOFTBOXES'; "
          "sed -n '/^float3* sumi_\\(softboxes\\|light_material\\)(/,/^}/"
          "{s/sumi_/library_/g;p}' bumpy.hlsl; } >> studio.hlsl");
    sumi_bundle_destroy(bundle);
    sumi_surface_destroy(bumpy);
}

void import_export(sumi_surface *s, const sumi_export_desc *desc)
{
    add_softboxes_for(s);
    sumi_error error;
    sumi_bundle *bundle = sumi_export(s, desc, &error);
    if (!bundle || !sumi_bundle_write(bundle, ".", &error))
        fail_msg("%s", error.message);
    sumi_bundle_destroy(bundle);
}

void import_as(const char *target, sumi_surface *s, const char *name)
{
    import_export(s, &(sumi_export_desc){target, name});
}

void import_surface(sumi_surface *s, const char *name)
{
    import_as("unity", s, name);
}

static const char *after(const char *text, const char *word)
{
    const char *found = strstr(text, word);
    if (!found)
        fail_msg("no '%s' in %.80s", word, text);
    return found + strlen(word);
}

static int integer_after(const char *text, const char *word)
{
    return (int)strtol(after(text, word), NULL, 10);
}

static bool is_urp(const char *pass)
{
    return *after(pass, "#include \"") == 'P';
}

// Compiles the shared block, then the pass, with the stand-in in place of Unity's headers. The link
// `pass` then leads to a folder with vert.spv and frag.spv. That folder is named by a hash of all
// that can change within a project, so a pass that has been compiled before is not compiled again.
static void compile_pass(const char *shader, const char *pass, const char *defines)
{
    FILE *out = fopen("pass.txt", "w");
    assert_non_null(out);
    const char *shared = strstr(shader, "HLSLINCLUDE") ? after(shader, "HLSLINCLUDE") : "ENDHLSL";
    fwrite(shared, 1, strstr(shared, "ENDHLSL") - shared, out);
    fwrite(pass, 1, strstr(pass, "ENDHLSL") - pass, out);
    assert_int_equal(fclose(out), 0);
    shell("sed -e '0,/#include \".*/s//STAND_IN/' -e '/#pragma\\|#include/d' "
          "-e 's/STAND_IN/#include \"%s.hlsl\"/' "
          "pass.txt > pass.hlsl && "
          "folder=compiled/$(echo %s | cat - pass.hlsl studio.hlsl | sha256sum | cut -c -32) && "
          "mkdir -p $folder && ln -sfn $folder pass && for stage in vert frag; "
          "do test -f pass/$stage.spv || " GLSLANG
          " %s -S $stage -e $stage pass.hlsl -o pass/$stage.spv >&2 || exit 1; done",
          is_urp(pass) ? "urp" : "builtin", defines, defines);
}

int compile_passes(const char *name)
{
    buffer shader = shell_output("cat '%s.shader'", name);
    int count = 0;
    for (const char *pass = shader.bytes; strstr(pass, "HLSLPROGRAM"); count++) {
        pass = after(pass, "HLSLPROGRAM");
        compile_pass(shader.bytes, pass, "");
    }
    buffer_free(&shader);
    return count;
}

static const char *find_pass(const char *shader, const unity_view *view)
{
    char named[64] = "";
    if (view->pass)
        snprintf(named, sizeof named, "Name \"%s\"", view->pass);
    const char *pass = shader;
    do
        pass = after(after(pass, named), "HLSLPROGRAM");
    while (is_urp(pass) != view->urp);
    return pass;
}

// A stage of the pass that was last compiled.
static buffer stage_as_glsl(const char *stage)
{
    return shell_output(
        "stage=pass/%s; test -f $stage.glsl || spirv-cross $stage.spv --version 450 "
        "--glsl-emit-ubo-as-plain-uniforms --output $stage.glsl && cat $stage.glsl",
        stage);
}

static GLuint use_pass(const char *shader, const unity_view *view)
{
    const char *pass = find_pass(shader, view);
    char defines[128];
    snprintf(defines, sizeof defines, "%s %s %s%s", view->gamma ? "-DUNITY_COLORSPACE_GAMMA" : "",
             view->fog ? "-DFOG" : "", view->keyword ? "-D" : "",
             view->keyword ? view->keyword : "");
    compile_pass(shader, pass, defines);
    buffer vertex = stage_as_glsl("vert"), fragment = stage_as_glsl("frag");
    sumi_error error;
    GLuint program = link_program(vertex.bytes, fragment.bytes, &error);
    if (!program)
        fail_msg("%s", error.message);
    glUseProgram(program);
    buffer_free(&vertex);
    buffer_free(&fragment);
    return program;
}

static void load_asset(const char *asset, bool gamma)
{
    int width = integer_after(asset, "m_Width:"), height = integer_after(asset, "m_Height:");
    int levels = integer_after(asset, "m_MipCount:");
    bool floats = integer_after(asset, "m_TextureFormat:") == 20;
    bool srgb = !floats && !gamma && integer_after(asset, "m_ColorSpace:");
    const char *hex = after(asset, "_typelessdata: ");
    for (int level = 0; level < levels; level++) {
        buffer bytes = {0};
        for (int i = 0; i < width * height * (floats ? 16 : 4); i++, hex += 2)
            buffer_add(&bytes, &(uint8_t){strtol((char[]){hex[0], hex[1], 0}, NULL, 16)}, 1);
        glTexImage2D(GL_TEXTURE_2D, level,
                     floats ? GL_RGBA32F
                     : srgb ? GL_SRGB8_ALPHA8
                            : GL_RGBA8,
                     width, height, 0, GL_RGBA, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, bytes.bytes);
        buffer_free(&bytes);
        width = width > 1 ? width / 2 : 1;
        height = height > 1 ? height / 2 : 1;
    }
    assert_int_equal(*hex, '\n');
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels - 1);
}

static void load_png(const char *file, const char *meta, bool gamma)
{
    load_image(file, false, !gamma && integer_after(meta, "sRGBTexture:"));
    bool point = integer_after(meta, "filterMode:") == 0;
    int wrap = integer_after(meta, "wrapU:") ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    point ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, point ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

// The texture whose GUID follows the property in a .mat or .meta file. A slot that is missing, or
// whose file is, gives the default of every texture property of ours: transparent black.
static void load_reference(const char *owner, const char *property, bool gamma)
{
    buffer file = shell_output("guid=$(grep -A1 -e '- %s:' '%s' | grep -o -m1 'guid: [0-9a-f]*'); "
                               "grep -lx \"${guid:-none}\" *.meta | sed 's/.meta$//' | tr -d '\\n'",
                               property, owner);
    if (!file.size) {
        load_asset("m_Width: 1 m_Height: 1 m_MipCount: 1 m_TextureFormat: 4 m_ColorSpace: 0 "
                   "_typelessdata: 00000000\n",
                   gamma);
        buffer_free(&file);
        return;
    }
    bool png = strstr(file.bytes, ".png");
    buffer text = shell_output("cat '%s%s'", file.bytes, png ? ".meta" : "");
    png ? load_png(file.bytes, text.bytes, gamma) : load_asset(text.bytes, gamma);
    buffer_free(&file);
    buffer_free(&text);
}

static bool is_modifiable(const char *shader, const char *property)
{
    char declared[340];
    snprintf(declared, sizeof declared, " %s (\"", property);
    const char *name = after(shader, declared), *line = name;
    while (line[-1] != '\n')
        line--;
    const char *attribute = strstr(line, "[NonModifiableTextureData]");
    return !attribute || attribute > name;
}

// A texture that is not modifiable is the shader importer's, whatever a script or a material says.
// Any other is the script's if it has set one, and else the material's.
static void load_texture(const unity_view *view, const char *shader, const char *frame,
                         const char *property)
{
    char key[340], owner[340];
    snprintf(key, sizeof key, "\n%s:", property);
    if (!is_modifiable(shader, property)) {
        snprintf(owner, sizeof owner, "%s.shader.meta", view->name);
        shell("sed '1,/nonModifiableTextures:/d' '%s' > fixed.txt", owner);
        load_reference("fixed.txt", property, view->gamma);
    } else if (strstr(frame, key)) {
        load_asset(after(frame, key), view->gamma);
    } else {
        snprintf(owner, sizeof owner, "%s.mat", view->name);
        load_reference(view->material ? view->material : owner, property, view->gamma);
    }
}

// From the script if it has set one, and else the default in Properties. A global must be set.
static void read_value(const char *shader, const char *frame, const char *property, bool gamma,
                       float value[4])
{
    char declared[340], set[340];
    snprintf(declared, sizeof declared, " %s (\"", property);
    snprintf(set, sizeof set, "\n%s =", property);
    const char *type = strstr(shader, declared) ? after(after(shader, declared), "\", ") : "";
    const char *at = strstr(frame, set) ? after(frame, set) : after(type, ") =");
    for (int i = 0; i < 4 && *at != '\n'; i++) {
        char *end;
        value[i] = strtof(at + strspn(at, " (,"), &end);
        at = end;
        if (i < 3 && !gamma && strncmp(type, "Color", 5) == 0)
            value[i] = (float)decode_srgb(value[i]);
    }
}

// One that nobody has set is 0.
static GLuint read_global(const char *frame, const char *global)
{
    char set[340];
    snprintf(set, sizeof set, "\n%s =", global);
    return strstr(frame, set) ? (GLuint)strtoul(after(frame, set), NULL, 10) : 0;
}

static void read_screen_size(float value[4])
{
    glGetFloatv(GL_VIEWPORT, value);
    value[0] = value[2];
    value[1] = value[3];
}

static void set_uniforms(GLuint program, const char *shader, const unity_view *view)
{
    buffer frame = shell_output("cat %s", view->frame ? view->frame : "/dev/null");
    GLint count, size;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (int i = 0, unit = 0; i < count; i++) {
        char name[320];
        GLenum type;
        glGetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        GLint location = glGetUniformLocation(program, name);
        float value[4] = {1, 1, 0, 0};
        if (type == GL_SAMPLER_2D) {
            char *property = name + strlen("SPIRV_Cross_Combined"),
                 *end = strstr(property, "SPIRV");
            *(end ? end : strstr(property, "sampler_")) = 0;
            GLuint texture;
            glGenTextures(1, &texture);
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, texture);
            glUniform1i(location, unit++);
            if (strcmp(property, "_MainTex") != 0)
                load_texture(view, shader, buffer_text(&frame), property);
            continue;
        }
        if (type == GL_UNSIGNED_INT || type == GL_INT) {
            GLuint whole = read_global(buffer_text(&frame), after(name, "."));
            type == GL_INT ? glUniform1i(location, (GLint)whole) : glUniform1ui(location, whole);
            continue;
        }
        if (strstr(name, "._Time"))
            value[1] = (float)view->time;
        else if (strstr(name, "._ScreenParams"))
            read_screen_size(value);
        else if (!strstr(name, "._MainTex_ST"))
            read_value(shader, buffer_text(&frame), after(name, "."), view->gamma, value);
        else if (view->tiling)
            memcpy(value, view->tiling, sizeof value);
        (type == GL_FLOAT ? glUniform1fv : glUniform4fv)(location, 1, value);
    }
    buffer_free(&frame);
}

// One triangle that covers the quad, with x negated as Unity's importers leave it.
static void feed_vertices(GLuint program)
{
    static const float CORNERS[3][8] = {{0.5F, -0.5F, 0, 0, 0, 1, 0, 0},
                                        {-1.5F, -0.5F, 0, 0, 0, 1, 2, 0},
                                        {0.5F, 1.5F, 0, 0, 0, 1, 0, 2}};
    static const struct {
        const char *name;
        int width, first;
    } INPUTS[] = {
        {"v_vertex", 3, 0}, {"v_normal", 3, 3}, {"v_uv", 2, 6}, {"vertex", 3, 0}, {"uv", 2, 6}};
    GLuint array, corners;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &corners);
    glBindBuffer(GL_ARRAY_BUFFER, corners);
    glBufferData(GL_ARRAY_BUFFER, sizeof CORNERS, CORNERS, GL_STATIC_DRAW);
    for (int i = 0; i < COUNT_OF(INPUTS); i++) {
        GLint location = glGetAttribLocation(program, INPUTS[i].name);
        if (location < 0)
            continue;
        glEnableVertexAttribArray(location);
        glBindVertexBuffer(location, corners, INPUTS[i].first * (GLintptr)sizeof(float),
                           sizeof *CORNERS);
        glVertexAttribFormat(location, INPUTS[i].width, GL_FLOAT, GL_FALSE, 0);
    }
}

float unity_number(const unity_view *view, const char *property)
{
    buffer shader = shell_output("cat '%s.shader'", view->name);
    buffer frame = shell_output("cat %s", view->frame ? view->frame : "/dev/null");
    float value[4] = {0};
    read_value(shader.bytes, buffer_text(&frame), property, true, value);
    buffer_free(&shader);
    buffer_free(&frame);
    return value[0];
}

engine start_unity(bool gamma, int width, int height)
{
    engine host = engine_start(width, height);
    glRenderbufferStorage(GL_RENDERBUFFER, gamma ? GL_RGBA8 : GL_SRGB8_ALPHA8, width, height);
    return host;
}

unsigned start_unity_pass(const unity_view *view)
{
    buffer shader = shell_output("cat '%s.shader'", view->name);
    GLuint program = use_pass(shader.bytes, view);
    set_uniforms(program, shader.bytes, view);
    feed_vertices(program);
    buffer_free(&shader);
    return program;
}

sumi_pixels draw_in_unity(const unity_view *view, int width, int height)
{
    engine host = start_unity(view->gamma, width, height);
    start_unity_pass(view);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_FRAMEBUFFER_SRGB);
    sumi_pixels picture = engine_read(&host);
    engine_stop(&host);
    return picture;
}

sumi_render_desc filling_view(sumi_render_desc desc, const sumi_mesh *quad)
{
    static const sumi_camera CAMERA = {.distance = 1.3737387097273113}; // 0.5 / tan(20 degrees)
    desc.mesh = quad;
    desc.camera = &CAMERA;
    desc.scale[0] = desc.scale[1] = desc.scale[2] = 1;
    return desc;
}
