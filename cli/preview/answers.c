// What the page is told of the surface as it is now, and of an image that the user has chosen.
#include "answers.h"

#include "base/base64.h"
#include "base/decimal.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>

static bool can_show(sumi_surface *s)
{
    sumi_shader *trial = picture_shader(s, NULL, NULL);
    sumi_shader_destroy(trial);
    return trial;
}

// Text that cannot be shown gives way to its default, so that there is still a picture.
static void set_showable_texts(const session *state, const query *asked)
{
    const sumi_param_info *texts = state->texts.items;
    const char *typed;
    for (int i = 0; i < state->texts.count; i++)
        set_typed(state->surface, &texts[i], NULL, NULL);
    for (int i = 0; i < state->texts.count; i++)
        if (query_value(asked, texts[i].kind_name, texts[i].name, &typed, NULL) && typed &&
            !(set_typed(state->surface, &texts[i], typed, NULL) && can_show(state->surface)))
            set_typed(state->surface, &texts[i], NULL, NULL);
}

// There may be both a shader and an error.
static sumi_shader *shader_with_texts(const session *state, const query *asked,
                                      const sumi_mesh *mesh, sumi_error *error)
{
    sumi_surface *s = state->surface;
    sumi_shader *shader =
        session_set_texts(state, asked, error) ? picture_shader(s, mesh, error) : NULL;
    if (shader)
        return shader;
    set_showable_texts(state, asked);
    return picture_shader(s, mesh, error);
}

// Adds nothing if there is no picture.
static void add_picture(json_t **answer, const session *state, const query *asked,
                        sumi_error *error)
{
    const sumi_mesh *mesh;
    sumi_mesh *builtin;
    if (!session_mesh(state, asked, &mesh, &builtin, error))
        return;

    sumi_shader *shader = shader_with_texts(state, asked, mesh, error);
    if (shader && (!mesh || sumi_shader_check_mesh(shader, mesh, error)))
        add_field(answer, "picture",
                  picture_json(state->surface, shader, mesh, query_argument(asked, "held")));
    sumi_shader_destroy(shader);
    sumi_mesh_destroy(builtin);
}

static void add_option(json_t **words, const char *flag, const char *value)
{
    add_item(words, json_string(flag));
    add_item(words, text_json(value));
}

// The words that make another command load the file as this one does.
static json_t *options_json(const load_options *load)
{
    json_t *words = json_array();
    for (int i = 0; i < load->folders.count; i++)
        add_option(&words, "--allow", load->folders.items[i]);
    for (int i = 0; i < load->assignments.count; i++)
        add_option(&words, "--set", load->assignments.items[i]);
    if (load->seconds)
        add_option(&words, "--script-seconds", decimal_of((float)load->seconds).text);
    return words;
}

static json_t *answer_surface(session *state, const query *asked)
{
    json_t *targets = json_array();
    for (int i = 0; sumi_export_target(i); i++)
        add_item(&targets, json_string(sumi_export_target(i)));
    json_t *answer =
        json_pack("{ss so so so so}", "edition", state->edition, "file", text_json(state->file),
                  "identity", text_json(state->identity ? state->identity : state->file), "options",
                  options_json(&state->load), "targets", targets);

    sumi_error error = state->fault;
    session_set_plain(state, asked, *error.message ? &(sumi_error){0} : &error);
    if (state->surface) {
        const char *own_mesh = sumi_surface_settings(state->surface).mesh;
        add_field(&answer, "defaults", json_incref(state->defaults));
        add_field(&answer, "ownMesh", text_json(own_mesh ? own_mesh : "none"));
        add_picture(&answer, state, asked, *error.message ? NULL : &error);
    }
    if (*error.message)
        add_field(&answer, "error", fault_json(state, &error));
    return answer;
}

bool read_file_argument(buffer *file, const char *argument, sumi_error *error)
{
    if (!read_base64(file, argument))
        return fail(error, "the file is not in base64");
    return !file->failed || fail_memory(error);
}

// The library reads kinds of image that browsers do not.
static json_t *answer_image(session *state, const query *asked)
{
    sumi_error error;
    buffer file = {0};
    sumi_pixels pixels = {0};
    bool ok = read_file_argument(&file, query_argument(asked, "file"), &error) &&
              sumi_pixels_decode(buffer_text(&file), file.size, &pixels, &error);
    json_t *answer = ok ? json_pack("{so}", "png", pixels_json(&pixels))
                        : json_pack("{so}", "error", fault_json(state, &error));
    sumi_pixels_free(&pixels);
    buffer_free(&file);
    return answer;
}

answerer *find_answerer(const char *question)
{
    return strcmp(question, "surface") == 0  ? answer_surface
           : strcmp(question, "draft") == 0  ? answer_draft
           : strcmp(question, "export") == 0 ? answer_export
           : strcmp(question, "image") == 0  ? answer_image
                                             : NULL;
}
