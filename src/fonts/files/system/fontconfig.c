// Finding an installed font by its family, with fontconfig.
#include "fonts/files/face.h"

#include "base/sort.h"
#include "os/font_places.h"
#include "os/path.h"
#include "surface/arguments.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

static const char *const GENERIC_FAMILIES[] = {"sans-serif", "serif", "monospace", "emoji"};

static void destroy_catalogue(void *object)
{
    FcConfigDestroy(object);
}

static const attachment_kind CATALOGUE = {.destroy = destroy_catalogue};

static FcConfig *load_catalogue(void)
{
    if (!FONT_CONFIGURATION)
        return FcInitLoadConfigAndFonts();
    FcConfig *catalogue = FcConfigCreate();
    if (!catalogue ||
        (FcConfigParseAndLoadFromMemory(catalogue, (const FcChar8 *)FONT_CONFIGURATION, FcTrue) &&
         FcConfigBuildFonts(catalogue)))
        return catalogue;
    FcConfigDestroy(catalogue);
    return NULL;
}

static FcConfig *catalogue_of(sumi_surface *s)
{
    FcConfig *catalogue = surface_attached(s, &CATALOGUE);
    if (catalogue)
        return catalogue;
    catalogue = load_catalogue();
    if (!catalogue)
        surface_fail(s, "font.system: fontconfig cannot load its configuration");
    return catalogue && surface_attach(s, &CATALOGUE, catalogue) ? catalogue : NULL;
}

static bool is_generic(const char *family)
{
    for (int i = 0; i < COUNT_OF(GENERIC_FAMILIES); i++)
        if (FcStrCmpIgnoreCase((const FcChar8 *)family, (const FcChar8 *)GENERIC_FAMILIES[i]) == 0)
            return true;
    return false;
}

static int by_file_name(const void *a, const void *b)
{
    FcChar8 *paths[2] = {(FcChar8 *)"", (FcChar8 *)""};
    int indices[2] = {0};
    for (int i = 0; i < 2; i++) {
        const FcPattern *member = *(FcPattern *const *)(i ? b : a);
        FcPatternGetString(member, FC_FILE, 0, &paths[i]);
        FcPatternGetInteger(member, FC_INDEX, 0, &indices[i]);
    }
    int order = strcmp(path_file_name((char *)paths[0]), path_file_name((char *)paths[1]));
    return order ? order : indices[0] - indices[1];
}

// Of members that fit equally well the first wins, and fontconfig's order follows a hash of their
// paths. In ours, the same files give the same font wherever they are installed.
static FcFontSet *list_members(FcConfig *catalogue, FcPattern *family)
{
    FcFontSet *members = FcFontList(catalogue, family, NULL);
    if (members)
        sort_items(members->fonts, (size_t)members->nfont, sizeof(FcPattern *), by_file_name);
    return members;
}

// Fontconfig always offers some font, so a named family is matched only among its own members.
static FcPattern *match(FcConfig *catalogue, const sumi_font_system_desc *desc, int weight)
{
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, desc->family, NULL);
    if (!wanted)
        return NULL;
    FcFontSet *members = is_generic(desc->family) ? NULL : list_members(catalogue, wanted);
    FcFontSet *choice =
        is_generic(desc->family) ? FcConfigGetFonts(catalogue, FcSetSystem) : members;
    FcPatternAddInteger(wanted, FC_WEIGHT, FcWeightFromOpenType(weight));
    FcPatternAddInteger(wanted, FC_SLANT, desc->italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(catalogue, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = choice ? FcFontSetMatch(catalogue, &choice, 1, wanted, &result) : NULL;
    if (members)
        FcFontSetDestroy(members);
    FcPatternDestroy(wanted);
    return found;
}

// Whether `name` is `typed` with something put in, as "Noto Sans CJK JP" is "Noto Sans JP".
static bool expands(const char *name, const char *typed)
{
    const char *last = strrchr(typed, ' ');
    size_t length = strlen(name);
    if (!last || length <= strlen(typed))
        return false;
    return strncmp(name, typed, (size_t)(last - typed) + 1) == 0 &&
           strcmp(name + length - strlen(last), last) == 0;
}

static void offer_family(suggestion *nearest, const char *name)
{
    if (!expands(name, nearest->typed))
        suggestion_offer(nearest, name);
    else if (!nearest->best || nearest->edits > 0 || strlen(name) < strlen(nearest->best))
        *nearest = (suggestion){nearest->typed, name};
}

static void fail_family(sumi_surface *s, FcConfig *catalogue, const char *family)
{
    suggestion nearest = {family};
    const FcFontSet *all = FcConfigGetFonts(catalogue, FcSetSystem);
    FcChar8 *name;
    for (int i = 0; all && i < all->nfont; i++)
        for (int k = 0; FcPatternGetString(all->fonts[i], FC_FAMILY, k, &name) == FcResultMatch;
             k++)
            offer_family(&nearest, (const char *)name);
    if (nearest.best)
        surface_fail(s, "font.system: no family '%s' is installed; did you mean '%s'?", family,
                     nearest.best);
    else
        surface_fail(s, "font.system: no family '%s' is installed; %s lists them", family,
                     FONT_LISTER);
}

// Where a family has no italic, fontconfig offers the upright one with a matrix to slant it.
static bool is_italic(const FcPattern *found)
{
    int slant;
    FcMatrix *matrix;
    return FcPatternGetInteger(found, FC_SLANT, 0, &slant) == FcResultMatch &&
           slant != FC_SLANT_ROMAN &&
           FcPatternGetMatrix(found, FC_MATRIX, 0, &matrix) != FcResultMatch;
}

static sumi_font open_match(sumi_surface *s, const FcPattern *found,
                            const sumi_font_system_desc *desc, int weight)
{
    if (desc->italic && !is_italic(found))
        surface_fail(s, "font.system: the family '%s' has no italic", desc->family);
    FcChar8 *path = (FcChar8 *)"";
    int index = 0;
    FcPatternGetString(found, FC_FILE, 0, &path);
    FcPatternGetInteger(found, FC_INDEX, 0, &index);
    buffer name = {0};
    path_from_c_library(&name, (const char *)path);
    sumi_font_file_desc file = {buffer_text(&name), index, desc->axes, desc->resolution};
    sumi_error error;
    const buffer *contents = name.failed ? NULL : contents_of_file(s, file.path, true, &error);
    sumi_font opened =
        contents ? face_open(s, contents, &file, weight, "font.system") : (sumi_font){0};
    if (name.failed)
        fail_memory(&error);
    if (!contents)
        surface_fail_wrap(s, &error, "font.system");
    buffer_free(&name);
    return opened;
}

sumi_font sumi_font_system(sumi_surface *s, const sumi_font_system_desc *desc)
{
    sumi_font opened = {0};
    if (!desc || !desc->family) {
        surface_fail(s, "font.system: family is required");
        return opened;
    }
    if (s && s->files.read)
        surface_fail_as(s, SUMI_ERROR_UNSUPPORTED,
                        "font.system: this surface gets its files from a reader, and not from the "
                        "disk; use font.file");
    int weight = desc->weight ? desc->weight : 400;
    range_argument(s, weight, 1, 1000, "font.system: weight");
    FcConfig *catalogue = surface_failed(s) ? NULL : catalogue_of(s);
    FcPattern *found = catalogue ? match(catalogue, desc, weight) : NULL;
    if (found) {
        opened = open_match(s, found, desc, weight);
        FcPatternDestroy(found);
    } else if (catalogue)
        fail_family(s, catalogue, desc->family);
    return opened;
}
