// Fonts that list their glyphs in an encoding other than Unicode.
#include "fonts/files/face.h"

#include FT_BDF_H
#include FT_TRUETYPE_IDS_H
#include FT_TRUETYPE_TABLES_H

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// The names are iconv's.
static const struct {
    int platform, encoding;
    const char *name;
} OPENTYPE_ENCODINGS[] = {
    {TT_PLATFORM_MICROSOFT, TT_MS_ID_SJIS, "CP932"},
    {TT_PLATFORM_MICROSOFT, TT_MS_ID_PRC, "GBK"},
    {TT_PLATFORM_MICROSOFT, TT_MS_ID_BIG_5, "BIG5"},
    {TT_PLATFORM_MICROSOFT, TT_MS_ID_WANSUNG, "CP949"},
    {TT_PLATFORM_MACINTOSH, TT_MAC_ID_JAPANESE, "SHIFT_JIS"},
    {TT_PLATFORM_MACINTOSH, TT_MAC_ID_ROMAN, "MACINTOSH"},
    {TT_PLATFORM_MACINTOSH, TT_MAC_ID_RUSSIAN, "MAC-CYRILLIC"},
};

// Those registries of X11 fonts that iconv knows by another name.
static const struct {
    const char *registry, *name;
    bool is_grid;
} X11_ENCODINGS[] = {
    {"JISX0208", "EUC-JP", true}, {"GB2312", "EUC-CN", true}, {"KSC5601", "EUC-KR", true},
    {"JISX0201", "SHIFT_JIS"},    {"BIG5", "BIG5"},
};

static bool open_set(font_face *self, const char *name)
{
    self->charmap.set = character_set_open(name);
    return self->charmap.set != NULL;
}

// A set that the system does not know, such as a font's own symbols, is taken for Unicode.
static void open_x11_charmap(font_face *self, const char *registry, const char *encoding)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%s", registry, encoding);
    for (char *letter = name; *letter; letter++)
        *letter = isalnum((unsigned char)*letter) ? (char)toupper((unsigned char)*letter) : '-';
    FT_Set_Charmap(self->face, self->face->charmaps[0]);
    for (int i = 0; i < COUNT_OF(X11_ENCODINGS); i++)
        if (strncmp(name, X11_ENCODINGS[i].registry, strlen(X11_ENCODINGS[i].registry)) == 0) {
            self->charmap.is_grid = X11_ENCODINGS[i].is_grid;
            open_set(self, X11_ENCODINGS[i].name);
            return;
        }
    open_set(self, name);
}

static bool open_opentype_charmap(font_face *self)
{
    for (int i = 0; i < COUNT_OF(OPENTYPE_ENCODINGS); i++)
        for (int k = 0; k < self->face->num_charmaps; k++) {
            FT_CharMap each = self->face->charmaps[k];
            if (each->platform_id == OPENTYPE_ENCODINGS[i].platform &&
                each->encoding_id == OPENTYPE_ENCODINGS[i].encoding &&
                FT_Set_Charmap(self->face, each) == 0 && open_set(self, OPENTYPE_ENCODINGS[i].name))
                return true;
        }
    return false;
}

// HarfBuzz reads Unicode's maps and those of symbol fonts. FreeType makes up a Unicode map from the
// names of glyphs where there is none, and gives that no format.
static bool shaper_has_charmap(FT_Face face)
{
    for (int i = 0; i < face->num_charmaps; i++) {
        FT_Encoding encoding = face->charmaps[i]->encoding;
        if ((encoding == FT_ENCODING_UNICODE || encoding == FT_ENCODING_MS_SYMBOL) &&
            FT_Get_CMap_Format(face->charmaps[i]) >= 0)
            return true;
    }
    return false;
}

unsigned face_char_index(const font_face *self, uint32_t c)
{
    if (!self->charmap.set)
        return FT_Get_Char_Index(self->face, c);
    unsigned code = character_set_code(self->charmap.set, c);
    if (!code)
        return 0;
    if (self->charmap.is_grid) // EUC sets the top bit of the row and of the cell
        return code >= 0xa1a1 && (code & 0xff) >= 0xa1
                   ? FT_Get_Char_Index(self->face, code & 0x7f7f)
                   : 0;
    return FT_Get_Char_Index(self->face, code);
}

static hb_bool_t find_for_shaper(hb_font_t *shaper, void *face, hb_codepoint_t c,
                                 hb_codepoint_t *glyph, void *user)
{
    (void)shaper, (void)user;
    *glyph = face_char_index(face, c);
    return *glyph != 0;
}

// A font that asks its parent for all but the glyphs of characters.
static bool lend_to_shaper(font_face *self)
{
    hb_font_t *child = hb_font_create_sub_font(self->shaper);
    hb_font_funcs_t *functions = hb_font_funcs_create();
    bool ok = child != hb_font_get_empty() && functions != hb_font_funcs_get_empty();
    hb_font_funcs_set_nominal_glyph_func(functions, find_for_shaper, NULL, NULL);
    hb_font_set_funcs(child, functions, self, NULL);
    hb_font_funcs_destroy(functions);
    hb_font_destroy(self->shaper);
    self->shaper = child;
    return ok;
}

bool face_open_charmap(font_face *self, sumi_error *error)
{
    FT_Face face = self->face;
    if (FT_IS_SFNT(face))
        return shaper_has_charmap(face) || !open_opentype_charmap(self) || lend_to_shaper(self) ||
               fail_memory(error);
    if (face->num_charmaps == 0 || face->charmaps[0]->encoding == FT_ENCODING_UNICODE)
        return true;
    const char *registry = NULL, *encoding = NULL;
    FT_Get_BDF_Charset_ID(face, &encoding, &registry);
    open_x11_charmap(self, registry ? registry : "", encoding ? encoding : "");
    return true;
}

void face_close_charmap(font_face *self)
{
    character_set_close(self->charmap.set);
}
