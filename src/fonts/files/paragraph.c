// Unicode's rules for a paragraph: its directions, from FriBidi, and its breaks, from libunibreak.
#include "fonts/files/face.h"

#include <fribidi.h>
#include <linebreak.h>
#include <stdlib.h>

static bool find_levels(const paragraph *text, uint8_t *levels, int *base_level)
{
    FriBidiCharType *types = calloc((size_t)text->length, sizeof *types);
    FriBidiBracketType *brackets = calloc((size_t)text->length, sizeof *brackets);
    FriBidiParType base = FRIBIDI_PAR_ON;
    bool ok = types && brackets;
    if (ok) {
        fribidi_get_bidi_types(text->text, text->length, types);
        fribidi_get_bracket_types(text->text, text->length, types, brackets);
        ok = fribidi_get_par_embedding_levels_ex(types, brackets, text->length, &base,
                                                 (FriBidiLevel *)levels);
    }
    *base_level = FRIBIDI_IS_RTL(base) ? 1 : 0;
    free(types);
    free(brackets);
    return ok;
}

static bool find_breaks(const paragraph *text, bool *may_break)
{
    // Old releases of libunibreak fill an index of their own, which must be done only once.
    static pthread_once_t prepared = PTHREAD_ONCE_INIT;
    pthread_once(&prepared, init_linebreak);
    char *after = malloc((size_t)text->length);
    if (!after)
        return false;
    set_linebreaks_utf32(text->text, (size_t)text->length, text->language, after);
    for (int i = 0; i < text->length; i++)
        may_break[i] =
            i > 0 && (after[i - 1] == LINEBREAK_ALLOWBREAK || after[i - 1] == LINEBREAK_MUSTBREAK);
    free(after);
    return true;
}

bool analyse_paragraph(font *self, const paragraph *text, uint8_t *levels, int *base_level,
                       bool *may_break, sumi_error *error)
{
    (void)self;
    *base_level = 0;
    return text->length == 0 ||
           (find_levels(text, levels, base_level) && find_breaks(text, may_break)) ||
           fail_memory(error);
}
