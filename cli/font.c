// sumi font: bakes characters of a font into an atlas.
#include "base/utf8.h"
#include "command.h"
#include "font_source.h"
#include "inputs.h"
#include "os/files.h"
#include "os/path.h"
#include "os/signals.h"
#include "sumi.h"

#include <string.h>

static const char *folder, *name, *axes;
static word_list strings, files, charsets;
static int index_in_file, weight;
static bool italic, as_source;
static sumi_font_bake_desc bake;

enum { PHONE_SIDE = 4096 }; // of the largest texture that most phones load

// In the order of sumi_charset_name.
static const char *const CHARSETS[] = {"ascii", "kana", "jis1", "keyboard", "jis2", NULL};

static bool read_charset(const option *self, const char *text, sumi_error *error)
{
    return check_choice(self, text, error) && read_list(self, text, error);
}

static const option OPTIONS[] = {
    {"output", "DIR", "The folder for NAME.json and NAME.png.", read_text, &folder, 'o',
     .required = true},
    {"chars", "TEXT", "Characters to bake. May be repeated. Default: printable ASCII.", read_list,
     &strings},
    {"chars-from", "FILE", "Bake the characters of this UTF-8 file. May be repeated.", read_list,
     &files},
    {"charset", "NAME", "Bake ascii, kana, keyboard, jis1 or jis2. May be repeated.", read_charset,
     &charsets, .choices = CHARSETS},
    {"name", "NAME", "Of the files. Default: the font file's, or the family.", read_text, &name},
    {"resolution", "N", "Texels an em. Default: what the glyphs need.", read_whole,
     &bake.resolution, .least = SUMI_FONT_MIN_RESOLUTION, .most = SUMI_FONT_MAX_RESOLUTION},
    {"range", "N", "Texels that the distances span. Default: 8.", read_whole, &bake.range,
     .least = 2, .most = 256},
    {"index", "N", "Which font of a collection. Default: 0.", read_whole, &index_in_file,
     .least = 0, .most = 65535},
    {"axes", "LIST", "Of a variable font, such as wght=650,slnt=-10.", read_text, &axes},
    {"weight", "N", "Of a family. Default: 400.", read_whole, &weight, .least = 1, .most = 1000},
    {"italic", NULL, "Take a family's italic.", read_switch, &italic},
    {"c", NULL, "Write NAME.h instead: the same as data for a C program.", read_switch, &as_source},
    {0},
};

static bool add_file(const char *path, buffer *chars, sumi_error *error)
{
    buffer file = {0};
    bool ok = files_read(NULL, path, &file, error) &&
              (utf8_valid_length(buffer_text(&file)) == file.size ||
               fail(error, "'%s' is not UTF-8 text; save it as that", path));
    buffer_put(chars, buffer_text(&file));
    buffer_free(&file);
    return ok;
}

static bool gather_chars(sumi_surface *s, buffer *chars, sumi_error *error)
{
    for (int i = 0; i < strings.count; i++)
        buffer_put(chars, strings.items[i]);
    for (int i = 0; i < charsets.count; i++)
        for (int k = 0; CHARSETS[k]; k++) {
            const char *set =
                strcmp(CHARSETS[k], charsets.items[i]) == 0 ? sumi_charset(s, k) : NULL;
            buffer_put(chars, set ? set : "");
        }
    for (int i = 0; i < files.count; i++)
        if (!add_file(files.items[i], chars, error))
            return false;
    bake.chars = strings.count + charsets.count + files.count ? buffer_text(chars) : NULL;
    return !chars->failed || fail_memory(error);
}

static bool is_path(const char *operand)
{
    return strpbrk(operand, "./\\") || files_admit(NULL, operand, NULL);
}

static sumi_font open_font(sumi_surface *s, const char *operand)
{
    if (is_path(operand))
        return sumi_font_file(s, &(sumi_font_file_desc){operand, index_in_file, axes});
    return sumi_font_system(s, &(sumi_font_system_desc){operand, weight, italic, axes});
}

// The inputs are the font and the files of --chars-from.
static bool spares_inputs(const sumi_surface *s, const char *stem, sumi_error *error)
{
    input_set inputs = {.surface = s};
    bool ok = true;
    for (int i = 0; ok && i < files.count; i++)
        ok = inputs_add(&inputs, files.items[i], error);
    ok = ok && check_not_input_in(&inputs, folder, stem, as_source ? ".h" : ".json", error);
    inputs_free(&inputs);
    return ok;
}

static bool write_files(const sumi_surface *s, const sumi_baked_font *baked, const char *stem,
                        sumi_error *error)
{
    interruption_defer();
    return spares_inputs(s, stem, error) &&
           (as_source ? write_font_source : sumi_baked_font_write)(baked, folder, stem, error);
}

static bool write_font(const sumi_surface *s, const sumi_baked_font *baked, const char *operand,
                       sumi_error *error)
{
    const char *file = path_file_name(operand);
    buffer stem = {0};
    buffer_add(&stem, file, path_stem_length(file) ? path_stem_length(file) : strlen(file));
    bool ok =
        stem.failed ? fail_memory(error) : write_files(s, baked, name ? name : stem.bytes, error);
    buffer_free(&stem);
    if (ok)
        report_note("%d glyphs at %g texels an em, in an atlas of %d by %d", baked->glyph_count,
                    baked->resolution, baked->atlas.width, baked->atlas.height);
    if (ok && (baked->atlas.width > PHONE_SIDE || baked->atlas.height > PHONE_SIDE))
        report_note("many phones stop at %d a side. sumi's exports trace this font into outlines, "
                    "which fit; for another engine, lower --resolution",
                    PHONE_SIDE);
    return ok;
}

static int run(const char *operand)
{
    if (is_path(operand) && (weight || italic))
        return report_usage("--weight and --italic are for a family; for a file, use --axes");
    if (!is_path(operand) && index_in_file)
        return report_usage("--index is for a file, not a family");
    sumi_error error;
    buffer chars = {0};
    sumi_surface *s = sumi_surface_create();
    bool ok = s ? gather_chars(s, &chars, &error) : fail_memory(&error);
    if (ok) {
        const sumi_baked_font *baked = sumi_font_bake(s, open_font(s, operand), &bake);
        ok = baked ? write_font(s, baked, operand, &error)
                   : fail(&error, "%s", sumi_surface_error(s));
    }
    buffer_free(&chars);
    sumi_surface_destroy(s);
    return ok ? STATUS_DONE : report(&error);
}

const command FONT_COMMAND = {
    .name = "font",
    .operand = "FONT",
    .summary = "Bake characters of a font into an atlas",
    .details = "FONT is a TTF, OTF, TTC, WOFF, PCF or BDF file, or an installed family. The atlas "
               "is an MTSDF with msdf-atlas-gen's JSON, which font.baked reads.",
    .options = OPTIONS,
    .run = run,
};
