#include "mesh/model/import.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CREASE_DEGREES 60 // where a file has no normals, sharper edges than this stay sharp

typedef struct {
    struct aiFileIO callbacks; // first, so that a callback can find the rest
    const char *path;
    model_format format;
    file_access *access;
    sumi_error refusal; // why a file that the model names was not opened
} importer;

typedef struct {
    struct aiFile callbacks;
    FILE *stream;
    long start; // past a byte order mark
} open_file;

static FILE *stream_of(struct aiFile *file)
{
    return ((open_file *)file)->stream;
}

static size_t read_file(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    return fread(bytes, size, count, stream_of(file));
}

static size_t tell_file(struct aiFile *file)
{
    return (size_t)(ftell(stream_of(file)) - ((open_file *)file)->start);
}

static enum aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin from)
{
    int whence = from == aiOrigin_SET ? SEEK_SET : from == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    long to = (long)offset + (from == aiOrigin_SET ? ((open_file *)file)->start : 0);
    return fseek(stream_of(file), to, whence) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static size_t size_of_file(struct aiFile *file)
{
    size_t here = tell_file(file);
    seek_file(file, 0, aiOrigin_END);
    size_t size = tell_file(file);
    seek_file(file, here, aiOrigin_SET);
    return size;
}

static void close_file(struct aiFileIO *callbacks, struct aiFile *file)
{
    (void)callbacks;
    if (file && stream_of(file))
        fclose(stream_of(file));
    free(file);
}

// Assimp would lose an OBJ file's first line to it.
static void skip_byte_order_mark(open_file *file)
{
    char first[3];
    bool marked = fread(first, 3, 1, file->stream) == 1 && memcmp(first, "\xef\xbb\xbf", 3) == 0;
    file->start = marked ? 3 : 0;
    seek_file(&file->callbacks, 0, aiOrigin_SET);
}

// Assimp tries several spellings of a path in turn, and the first is the one to report.
static bool admit_named_file(importer *self, const char *path)
{
    if (self->format != MODEL_GLTF) // the others name only materials and textures
        return false;
    if (!files_admit(self->access, path, self->refusal.message[0] ? NULL : &self->refusal))
        return false;
    self->refusal = (sumi_error){0};
    return true;
}

static struct aiFile *open_for_assimp(struct aiFileIO *callbacks, const char *path,
                                      const char *mode)
{
    (void)mode;
    importer *self = (importer *)callbacks;
    bool is_model = strcmp(path, self->path) == 0;
    if (!is_model && !admit_named_file(self, path))
        return NULL;
    open_file *file = malloc(sizeof *file);
    if (!file) {
        fail_memory(&self->refusal);
        return NULL;
    }
    *file = (open_file){{.ReadProc = read_file,
                         .TellProc = tell_file,
                         .FileSizeProc = size_of_file,
                         .SeekProc = seek_file},
                        fopen(path, "rb")};
    if (!file->stream) {
        fail(&self->refusal, "cannot read '%s': %s", path, strerror(errno));
        free(file);
        return NULL;
    }
    if (is_model)
        skip_byte_order_mark(file);
    return &file->callbacks;
}

static struct aiPropertyStore *geometry_settings(void)
{
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyFloat(settings, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE_DEGREES);
    // What we do not draw must not keep vertices from joining.
    aiSetImportPropertyInteger(settings, AI_CONFIG_PP_RVC_FLAGS,
                               aiComponent_TANGENTS_AND_BITANGENTS | aiComponent_COLORS |
                                   aiComponent_BONEWEIGHTS | aiComponent_ANIMATIONS);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    return settings;
}

static void explain(const importer *self, sumi_error *error)
{
    if (self->refusal.message[0]) {
        fail(error, "in the model '%s': %s", self->path, self->refusal.message);
        return;
    }
    // Assimp's own words name the cause well, but for these.
    const char *cause = aiGetErrorString();
    if (strstr(cause, "contains no faces") || strstr(cause, "mNumMeshes is 0"))
        cause = "it has no triangles to draw on";
    else if (strstr(cause, "No suitable reader"))
        cause = "it is damaged, or not in the format that its name says";
    fail(error, "cannot read the model '%s': %.*s", self->path, (int)strcspn(cause, "\r\n"), cause);
}

const struct aiScene *model_import(const char *path, model_format format, file_access *access,
                                   sumi_error *error)
{
    // Assimp's C interface keeps its last error in one global string.
    static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;
    if (!files_admit(access, path, error))
        return NULL;
    importer self = {{open_for_assimp, close_file}, path, format, access};
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_RemoveComponent |
                     aiProcess_Triangulate | aiProcess_SortByPType | aiProcess_GenSmoothNormals |
                     aiProcess_JoinIdenticalVertices;
    struct aiPropertyStore *settings = geometry_settings();
    pthread_mutex_lock(&one_at_a_time);
    const struct aiScene *scene =
        aiImportFileExWithProperties(path, steps, &self.callbacks, settings);
    if (!scene)
        explain(&self, error);
    pthread_mutex_unlock(&one_at_a_time);
    aiReleasePropertyStore(settings);
    return scene;
}
