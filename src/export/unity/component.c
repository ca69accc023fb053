// The Unity export's C#: a component with a property for each parameter, and what it runs on.
#include "base/string_map.h"
#include "base/utf8.h"
#include "export/unity/unity.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// What a component inherits or declares, and a property therefore cannot be called. A new word here
// would rename users' properties, so new members of the base class are private, or start in lower
// case.
#define MEMBERS                                                                                  \
    "Apply BroadcastMessage CancelInvoke CanvasAt CompareTag Destroy DestroyImmediate "          \
    "DestroyObject Discard DontDestroyOnLoad Equals Finalize FindAnyObjectByType "               \
    "FindFirstObjectByType FindObjectOfType FindObjectsByType FindObjectsOfType GetComponent "   \
    "GetComponentInChildren GetComponentInParent GetComponentIndex GetComponents "               \
    "GetComponentsInChildren GetComponentsInParent GetHashCode GetInstanceID GetType "           \
    "Instantiate InstantiateAsync Invalidate Invoke InvokeRepeating IsInvoking LateUpdate "      \
    "MemberwiseClone ModelRoot NoSuch NowOverride OnDestroy OnDidApplyAnimationProperties "      \
    "OnDisable "                                                                                 \
    "OnEnable OnValidate ReferenceEquals ReplaceText Reset Send SendMessage SendMessageUpwards " \
    "SendParameters SendText SetParameter SetText Shader StartCoroutine StopAllCoroutines "      \
    "StopCoroutine "                                                                             \
    "TimeOverride ToString TryGetComponent"

static bool is_kana_or_kanji(uint32_t c)
{
    return (c >= 0x3041 && c <= 0x3096) || (c >= 0x30a1 && c <= 0x30fa) || c == 0x30fc ||
           c == 0x3005 || (c >= 0x4e00 && c <= 0x9fa5);
}

// Users' scripts refer to these names, so the rule never changes: "home score" gives HomeScore.
// Kana and kanji stay, and other characters beyond ASCII become "U" and their code.
static identifier pascal_case(const char *name)
{
    identifier result = {""};
    int size = 0;
    bool starts_word = true;
    for (uint32_t c; size < 56 && (c = utf8_next(&name));) {
        bool lower = c >= 'a' && c <= 'z', digit = c >= '0' && c <= '9';
        bool kept = lower || digit || (c >= 'A' && c <= 'Z') || is_kana_or_kanji(c);
        if (digit && size == 0)
            size = snprintf(result.text, sizeof result.text, "Param");
        if (kept)
            size += utf8_encode(lower && starts_word ? c - 'a' + 'A' : c, result.text + size);
        else if (c >= 0x80)
            size += snprintf(result.text + size, sizeof result.text - size, "U%04X", c);
        starts_word = !kept;
    }
    return size ? result : (identifier){"Param"};
}

// Names that come out alike end in "_2", "_3". No name of pascal_case's has an underscore. `uses`
// counts each so far. False without memory.
static bool set_name(dict *item, const char *key, const char *name, string_map *uses,
                     const char *reserved)
{
    identifier plain = pascal_case(name);
    int earlier = string_map_get(uses, plain.text);
    int number = 1 + (earlier ? earlier : has_word(reserved, plain.text));
    identifier own = number == 1 ? plain : identifier_numbered(&plain, number);
    dict_set(item, key, own.text);
    return string_map_set(uses, plain.text, number);
}

// A choice is an enumeration.
static bool name_members(dict *item, const parameter *source)
{
    string_map uses = {0};
    bool ok = true;
    for (int i = 0; ok && i < source->label_count; i++)
        ok = set_name(dict_item(item, "labels", i), "member", source->labels[i], &uses, "");
    string_map_free(&uses);
    return ok;
}

static bool name_properties(const export_job *job, const identifier *class_name)
{
    string_map uses = {0};
    bool ok = string_map_set(&uses, class_name->text, 1);
    for (int i = 0; ok && i < job->manifest->parameter_count; i++) {
        const parameter *source = manifest_parameter(job->manifest, i);
        dict *item = dict_item(job->values, "parameters", i);
        ok = set_name(item, "property", source->name, &uses, MEMBERS) && name_members(item, source);
    }
    string_map_free(&uses);
    return ok || fail_memory(job->error);
}

// The runtime has an array of the texts, of the arrays and of the canvases. `place` is the index
// there.
static void describe_places(dict *values, const manifest *m)
{
    int texts = 0, arrays = 0, canvases = 0;
    for (int i = 0; i < m->parameter_count; i++) {
        const parameter *source = manifest_parameter(m, i);
        dict *item = dict_item(values, "parameters", i);
        if (source->kind->storage == STORES_TEXT)
            dict_print(item, "place", "%d", texts++);
        if (source->array)
            dict_print(item, "place", "%d", arrays++);
        if (!source->canvas)
            continue;
        dict_print(item, "place", "%d", canvases++);
        dict_print(item, "canvas_width", "%d", source->picture->raw.width);
        dict_print(item, "canvas_height", "%d", source->picture->raw.height);
    }
}

static void describe_layouts(dict *values, const manifest *m)
{
    for (int i = 0; i < m->layouts.count; i++) {
        const live_data *layout = &m->layouts.items[i];
        put_base64(dict_buffer(dict_item(values, "layouts", i), "base64"), layout->items,
                   layout->count * sizeof *layout->items);
    }
}

// About as many texels as 512 x 512, in the surface's proportions.
static void describe_texture_size(dict *values, const manifest *m)
{
    double stretch = m->aspect > 0 ? sqrt(fmin(fmax(m->aspect, 1.0 / 16), 16)) : 1;
    dict_print(values, "texture_width", "%.0f", 16 * round(32 * stretch));
    dict_print(values, "texture_height", "%.0f", 16 * round(32 / stretch));
}

bool unity_add_component(const export_job *job)
{
    static const unity_file SCRIPTS[] = {
        {.ending = ".cs",
         .source = "export/unity/scripts/Component.cs.in",
         .importer = "export/unity/importers/component.yaml"},
        {.ending = "Runtime.cs",
         .source = "export/unity/scripts/Runtime.cs.in",
         .importer = "export/unity/importers/script.yaml"},
        {.ending = "Texture.cs", // the last, since a graphic has none
         .source = "export/unity/scripts/TextureComponent.cs.in",
         .importer = "export/unity/importers/texture_component.yaml"},
    };
    bool ui = unity_is_ui(job);
    identifier class_name =
        identifier_join(pascal_case(job->name).text, ui ? "Graphic" : "Surface");
    dict_set(job->values, "class", class_name.text);
    dict_flag(job->values, "has_root",
              !ui && (dict_is_set(job->values, "placed") || job->manifest->looks.mesh));
    describe_places(job->values, job->manifest);
    describe_layouts(job->values, job->manifest);
    describe_texture_size(job->values, job->manifest);
    bool ok = name_properties(job, &class_name);
    for (int i = 0; ok && i < COUNT_OF(SCRIPTS) - ui; i++) {
        unity_file script = SCRIPTS[i];
        script.stem = class_name.text;
        ok = unity_add_file(job, &script, job->values);
    }
    return ok;
}
