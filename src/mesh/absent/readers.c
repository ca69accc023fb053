// Linked ahead of the library, these leave Assimp out of one program.
#include "mesh/model/import.h"

const struct aiScene *model_import(const char *path, model_format format, file_access *access,
                                   sumi_error *error)
{
    (void)format, (void)access;
    fail_as(error, SUMI_ERROR_UNSUPPORTED, "'%s': this build of sumi reads no models", path);
    return NULL;
}

void aiReleaseImport(const struct aiScene *scene)
{
    (void)scene;
}
