// The answer to the export dialog: a target's files, with the page's values as their defaults.
#include "answers.h"

#include "picture.h"

// Only the files of text come with their contents, unless `whole` is set.
static json_t *bundle_json(const sumi_bundle *bundle, bool whole)
{
    json_t *files = json_array(), *notes = json_array();
    sumi_file_info file;
    for (int i = 0; sumi_bundle_file(bundle, i, &file); i++) {
        json_t *item = json_pack("{so}", "name", text_json(file.name));
        if (whole)
            add_field(&item, "data", base64_json(file.bytes, file.size));
        else if (file.text)
            add_field(&item, "text", text_json(file.bytes));
        add_item(&files, item);
    }
    for (int i = 0; sumi_bundle_note(bundle, i); i++)
        add_item(&notes, text_json(sumi_bundle_note(bundle, i)));
    return json_pack("{so so}", "files", files, "notes", notes);
}

// An image comes as its file, in base64.
static bool set_value(sumi_surface *s, const sumi_param_info *info, const char *value,
                      sumi_error *error)
{
    if (info->kind != SUMI_PARAM_IMAGE)
        return sumi_set(s, info->name, value, error);
    buffer file = {0};
    bool ok = read_file_argument(&file, value, error) &&
              sumi_set_image(s, info->name, file.bytes, file.size, error);
    buffer_free(&file);
    return ok || fail_wrap(error, error, "the image for '%s'", info->name);
}

// Loads the file again, so that the page's values do not change the session's surface.
static sumi_bundle *export_afresh(session *state, const query *asked, sumi_error *error)
{
    sumi_surface *s = session_load_apart(state, asked, error);
    bool ok = s;
    sumi_param_info info;
    const char *value;
    for (int i = 0; ok && sumi_param_at(s, i, &info); i++)
        ok = query_value(asked, info.kind_name, info.name, &value, error) &&
             (!value || set_value(s, &info, value, error));
    sumi_export_desc desc = {.target = query_argument(asked, "to")};
    sumi_bundle *bundle = ok ? export_loaded(s, state->file, desc, error) : NULL;
    sumi_surface_destroy(s);
    return bundle;
}

json_t *answer_export(session *state, const query *asked)
{
    sumi_error error;
    sumi_bundle *bundle = export_afresh(state, asked, &error);
    json_t *answer = bundle ? bundle_json(bundle, *query_argument(asked, "whole"))
                            : json_pack("{so}", "error", fault_json(state, &error));
    sumi_bundle_destroy(bundle);
    return answer;
}
