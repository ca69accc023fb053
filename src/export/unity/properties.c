// The Properties block: what a material's Inspector shows, with no editor script.
#include "base/decimal.h"
#include "export/unity/unity.h"
#include "mesh/slots.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_MENU_ENTRIES = 7, // Unity's [Enum] attribute has no constructor for more
    LONGEST_LEGEND = 120,  // in bytes: a caption about as wide as an Inspector
};

void unity_disarm(dict *values, const char *key)
{
    static const char *const WORDS[] = {"ENDHLSL",     "ENDCG",     "ENDGLSL",
                                        "HLSLPROGRAM", "CGPROGRAM", "GLSLPROGRAM",
                                        "HLSLINCLUDE", "CGINCLUDE", "GLSLINCLUDE"};
    for (char *text = dict_buffer(values, key)->bytes; text && *text; text++)
        for (int i = 0; i < COUNT_OF(WORDS); i++)
            if (*text == *WORDS[i] && strncmp(text, WORDS[i], strlen(WORDS[i])) == 0)
                text[1] += 'a' - 'A';
}

// Makes text for a comment fit a ShaderLab string too, which has no escapes.
static void make_label(dict *values, const char *key)
{
    for (char *quote = dict_buffer(values, key)->bytes; quote && (quote = strchr(quote, '"'));)
        *quote = '\'';
    unity_disarm(values, key);
}

// ShaderLab reads no exponents.
static void put_plain_number(buffer *out, double number)
{
    decimal digits = decimal_of((float)fmax(-3.4e38, fmin(number, 3.4e38)));
    char *exponent = strchr(digits.text, 'e');
    if (!exponent) {
        buffer_put(out, digits.text);
        return;
    }
    long power = strtol(exponent + 1, NULL, 10);
    buffer_print(out, "%s%s", number < 0 ? "-" : "", power < 0 ? "0." : "");
    for (long i = power + 1; i < 0; i++)
        buffer_put(out, "0");
    for (const char *digit = digits.text + (number < 0); digit < exponent; digit++)
        if (*digit != '.')
            buffer_print(out, "%c%s", *digit, power-- == 0 && digit + 1 < exponent ? "." : "");
    for (; power >= 0; power--)
        buffer_put(out, "0");
}

// A vector property always has four components.
static void describe_plain_numbers(dict *item, const parameter *source)
{
    int width = source->kind->width;
    buffer *value = dict_buffer(item, "plain_value");
    for (int i = 0; i < (width == 1 ? 1 : 4); i++) {
        buffer_put(value, i ? ", " : "");
        put_plain_number(value, i < width ? source->value[i] : 0);
    }
    put_plain_number(dict_buffer(item, "plain_min"), source->range.min);
    put_plain_number(dict_buffer(item, "plain_max"), source->range.max);
}

// An attribute has no quotes, and Unity reads as a number whatever can be one.
static bool fits_attribute(const char *label)
{
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    return strspn(label, LETTERS) > 0 && !label[strspn(label, LETTERS "0123456789_ ")] &&
           strcasecmp(label, "nan") != 0 && strcasecmp(label, "infinity") != 0;
}

static bool fits_menu(const parameter *choice)
{
    bool fits = choice->label_count <= MOST_MENU_ENTRIES;
    for (int i = 0; fits && i < choice->label_count; i++)
        fits = fits_attribute(choice->labels[i]);
    return fits;
}

static void put_menu(buffer *out, const parameter *choice)
{
    for (int i = 0; i < choice->label_count; i++)
        buffer_print(out, "%s%s, %d", i ? ", " : "Enum(", choice->labels[i], i);
    buffer_put(out, ")");
}

// What a slider's numbers stand for: " (0 Closed, 1 Open)".
static void put_legend(buffer *out, const parameter *choice)
{
    size_t start = out->size;
    for (int i = 0; i < choice->label_count; i++) {
        if (out->size - start > LONGEST_LEGEND) {
            buffer_put(out, ", ...");
            break;
        }
        buffer_print(out, "%s%d ", i ? ", " : " (", i);
        put_comment_text(out, choice->labels[i], false);
    }
    buffer_put(out, ")");
}

// A choice is a menu if Unity's can hold its labels. Sliders have no step but 1, which also serves
// any other whole step better than none does.
static void describe_control(dict *item, const parameter *source)
{
    sumi_range_desc range = source->range;
    bool menu = source->labels && fits_menu(source), slider = !menu && range.min < range.max;
    bool whole = range.step >= 1 && range.step == floor(range.step) &&
                 range.min == floor(range.min) && range.max == floor(range.max) &&
                 source->value[0] == floor(source->value[0]);
    buffer *drawer = dict_buffer(item, "drawer");
    if (menu)
        put_menu(drawer, source);
    else if (slider && whole)
        buffer_put(drawer, "IntRange");
    unity_disarm(item, "drawer");
    dict_flag(item, "slider", slider);
}

static void describe_parameter(dict *item, const parameter *source)
{
    make_label(item, "label");
    unity_disarm(item, "uniform");
    buffer *caption = dict_buffer(item, "caption");
    put_comment_text(caption, source->name, false);
    if (source->labels && !fits_menu(source))
        put_legend(caption, source);
    make_label(item, "caption");
    if (source->kind->storage == STORES_NUMBERS) {
        describe_plain_numbers(item, source);
        describe_control(item, source);
    }
    for (int i = 0; i < dict_count(item, "textures"); i++)
        unity_disarm(dict_item(item, "textures", i), "uniform");
}

static void label_texture(dict *item, const shader_texture *texture)
{
    dict_set(item, "label", texture->word.text);
    dict_flag(item, "is_normal_map",
              is_map_slot(texture) && texture->picture->name == MAP_NAMES[MAP_NORMAL]);
    make_label(item, "label");
    unity_disarm(item, "uniform");
}

// The slots come last among the uniforms.
static void label_look_values(dict *values, const shader *printed)
{
    int count = dict_count(values, "look_values");
    for (int i = 0; i < count; i++) {
        dict *item = dict_item(values, "look_values", i);
        make_label(item, "label");
        unity_disarm(item, "uniform");
        describe_plain_numbers(item,
                               printed->uniforms.items[printed->uniforms.count - count + i].source);
    }
}

void unity_describe_properties(const export_job *job)
{
    const manifest *m = job->manifest;
    make_label(job->values, "name");
    label_look_values(job->values, &m->shader);
    for (int i = 0; i < m->parameter_count; i++)
        describe_parameter(dict_item(job->values, "parameters", i), manifest_parameter(m, i));
    for (int i = 0; i < m->shader.textures.count; i++)
        label_texture(dict_item(job->values, "textures", i), &m->shader.textures.items[i]);
}
