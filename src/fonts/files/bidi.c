// The directions of a paragraph, from FriBidi.
#include "fonts/files/face.h"

#include <fribidi.h>
#include <stdlib.h>

bool find_bidi_levels(const paragraph *text, uint8_t *levels, sumi_error *error)
{
    if (text->length == 0)
        return true;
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
    free(types);
    free(brackets);
    return ok || fail_memory(error);
}
