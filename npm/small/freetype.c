// FreeType without its hinters, which sumi never runs, and without Type 1 and rarer formats.
#include "base/array.h"
#include "lacks.h"

#include <ft2build.h>
#include <stdlib.h>
#include FT_MODULE_H

extern const FT_Module_Class tt_driver_class, cff_driver_class, pcf_driver_class, bdf_driver_class,
    psaux_module_class, psnames_module_class, sfnt_module_class, ft_smooth_renderer_class;

static void *allocate(FT_Memory memory, long size)
{
    (void)memory;
    return malloc((size_t)size);
}

static void release(FT_Memory memory, void *block)
{
    (void)memory;
    free(block);
}

static void *resize(FT_Memory memory, long old_size, long size, void *block)
{
    (void)memory, (void)old_size;
    return realloc(block, (size_t)size);
}

FT_Error FT_Init_FreeType(FT_Library *library)
{
    static struct FT_MemoryRec_ memory = {.alloc = allocate, .free = release, .realloc = resize};
    static const FT_Module_Class *const MODULES[] = {
        &tt_driver_class,    &cff_driver_class,     &pcf_driver_class,  &bdf_driver_class,
        &psaux_module_class, &psnames_module_class, &sfnt_module_class, &ft_smooth_renderer_class};
    FT_Error code = FT_New_Library(&memory, library);
    for (int i = 0; !code && i < COUNT_OF(MODULES); i++)
        code = FT_Add_Module(*library, MODULES[i]);
    return code;
}

FT_Error FT_Done_FreeType(FT_Library library)
{
    return FT_Done_Library(library);
}

// The linker sends the calls of FT_New_Memory_Face here.
FT_Error open_face(FT_Library library, const FT_Byte *bytes, FT_Long size, FT_Long index,
                   FT_Face *face) __asm__("__wrap_FT_New_Memory_Face");

FT_Error open_face(FT_Library library, const FT_Byte *bytes, FT_Long size, FT_Long index,
                   FT_Face *face)
{
    FT_Open_Args from = {.flags = FT_OPEN_MEMORY, .memory_base = bytes, .memory_size = size};
    FT_Error code = FT_Open_Face(library, &from, index, face);
    if (code == FT_Err_Unknown_File_Format)
        host_lacks();
    return code;
}
