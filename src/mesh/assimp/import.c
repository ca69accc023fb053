#include "mesh/assimp/import.h"

#include "base/prefix.h"
#include "mesh/gltf/uri.h"
#include "os/path.h"
#include "os/threads.h"

#include <assimp/cfileio.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    struct aiFileIO callbacks; // first, so that a callback can find the rest
    const model_file *model;   // read once, though Assimp opens it several times
    buffer mended;             // stands in for the model's bytes, unless it is empty
    sumi_error refusal;        // why a file that the model names was not opened
    bool geometry_only;        // no such file may be opened
    buffer last_named;         // the path of the last one that was asked for
} importer;

typedef struct {
    struct aiFile callbacks; // first, likewise
    const char *bytes;
    size_t size, at;
    buffer owned; // the bytes, unless they are the model's
} open_file;

static size_t read_file(struct aiFile *opened, char *bytes, size_t size, size_t count)
{
    open_file *file = (open_file *)opened;
    size_t left = size ? (file->size - file->at) / size : 0;
    count = count < left ? count : left;
    if (count)
        memcpy(bytes, file->bytes + file->at, size * count);
    file->at += size * count;
    return count;
}

static size_t tell_file(struct aiFile *file)
{
    return ((open_file *)file)->at;
}

static size_t size_of_file(struct aiFile *file)
{
    return ((open_file *)file)->size;
}

// A step backwards comes as an offset that wraps round.
static enum aiReturn seek_file(struct aiFile *opened, size_t offset, enum aiOrigin from)
{
    open_file *file = (open_file *)opened;
    size_t start = from == aiOrigin_SET ? 0 : from == aiOrigin_CUR ? file->at : file->size;
    if (start + offset > file->size)
        return aiReturn_FAILURE;
    file->at = start + offset;
    return aiReturn_SUCCESS;
}

static void close_file(struct aiFileIO *callbacks, struct aiFile *file)
{
    (void)callbacks;
    if (file)
        buffer_free(&((open_file *)file)->owned);
    free(file);
}

static open_file *open_bytes(importer *self, const char *bytes, size_t size)
{
    open_file *file = malloc(sizeof *file);
    if (!file) {
        fail_memory(&self->refusal);
        return NULL;
    }
    *file = (open_file){.callbacks = {.ReadProc = read_file,
                                      .TellProc = tell_file,
                                      .FileSizeProc = size_of_file,
                                      .SeekProc = seek_file},
                        .bytes = bytes,
                        .size = size};
    return file;
}

// Assimp would lose the first line of an OBJ or MTL file to a byte order mark.
static open_file *open_text(importer *self, const buffer *contents)
{
    const char *bytes = buffer_text(contents);
    size_t mark = (size_t)(without_prefix(bytes, BYTE_ORDER_MARK) - bytes);
    return open_bytes(self, bytes + mark, contents->size - mark);
}

// Assimp asks for the model's folder followed by what the model says. In glTF that is a URI. An
// OBJ file may keep a path from its author's machine, and then its materials lie beside it.
static void find_named(const model_file *model, const char *asked, buffer *path)
{
    size_t folder = path_folder_length(model->path);
    folder = strncmp(asked, model->path, folder) == 0 ? folder : 0;
    buffer uri = {0}, written = {0};
    if (model->format == MODEL_OBJ)
        uri_from_path(&uri, asked + folder);
    buffer_add(&written, asked, folder);
    uri_to_path(&written, model->format == MODEL_OBJ ? buffer_text(&uri) : asked + folder);
    if (model->format == MODEL_OBJ && !files_exist(model->access, buffer_text(&written)))
        path_beside(path, model->path, path_file_name(buffer_text(&written)));
    else
        buffer_put(path, buffer_text(&written));
    buffers_release(path, &uri, &written);
}

// Assimp 5.2 gives up at the "aniso" and "anisor" that Blender writes, so they become comments.
static void hide_anisotropy(char *text)
{
    for (char *line = text; line && (line = strstr(line, "\naniso"));)
        *++line = '#';
}

// Assimp 5.2 miscounts the numbers of a vertex if one starts with its point, as in "v 1 .5 0".
// `mended` stays empty if none does.
static void add_leading_zeros(const buffer *obj, buffer *mended)
{
    const char *text = buffer_text(obj);
    size_t copied = 0;
    bool is_vertex = *without_prefix(text, BYTE_ORDER_MARK) == 'v';
    for (size_t i = 1; i < obj->size; i++) {
        char before = text[i - 1];
        if (before == '\n' || before == '\r')
            is_vertex = text[i + strspn(text + i, " \t")] == 'v';
        if (is_vertex && text[i] == '.' && (before == ' ' || before == '\t')) {
            buffer_add(mended, text + copied, i - copied);
            buffer_put(mended, "0");
            copied = i;
        }
    }
    if (copied)
        buffer_add(mended, text + copied, obj->size - copied);
}

// Assimp tries several spellings of a path in turn, and the first is the one to report.
static open_file *open_named(importer *self, const char *asked)
{
    buffer path = {0}, bytes = {0};
    find_named(self->model, asked, &path);
    sumi_error *refusal = self->refusal.code ? NULL : &self->refusal;
    bool ok = path.failed ? fail_memory(refusal)
                          : files_read(self->model->access, buffer_text(&path), &bytes, refusal);
    buffer_free(&self->last_named);
    self->last_named = path;
    if (self->model->format == MODEL_OBJ)
        hide_anisotropy(bytes.bytes);
    open_file *file = ok ? open_text(self, &bytes) : NULL;
    if (!file) {
        buffer_free(&bytes);
        return NULL;
    }
    file->owned = bytes;
    self->refusal = (sumi_error){0};
    return file;
}

static struct aiFile *open_for_assimp(struct aiFileIO *callbacks, const char *path,
                                      const char *mode)
{
    (void)mode;
    importer *self = (importer *)callbacks;
    const buffer *contents = self->mended.size ? &self->mended : &self->model->contents;
    if (strcmp(path, self->model->path) == 0)
        return (struct aiFile *)open_text(self, contents);
    return self->geometry_only ? NULL : (struct aiFile *)open_named(self, path);
}

static void explain(const importer *self, sumi_error *error)
{
    // Assimp's own words name the cause well, but for these.
    const char *cause = aiGetErrorString();
    if (strstr(cause, "contains no faces") || strstr(cause, "mNumMeshes is 0"))
        cause = "it has no triangles to draw on";
    else if (strstr(cause, "No suitable reader"))
        cause = "it is damaged, or not in the format that its name says";
    if (self->refusal.code == SUMI_ERROR_MEMORY ||
        (self->refusal.code && self->model->format == MODEL_GLTF))
        fail_with(error, &self->refusal);
    else
        fail(error, "%.*s", (int)strcspn(cause, "\r\n"), cause);
}

static const struct aiScene *run_assimp(importer *self, sumi_error *error)
{
    unsigned steps =
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType;
    const struct aiScene *scene = aiImportFileEx(self->model->path, steps, &self->callbacks);
    if (!scene)
        explain(self, error);
    return scene;
}

// If an OBJ file can be read only without its MTL file, then that is the damaged one.
static const struct aiScene *import_obj(importer *self, sumi_error *material_fault,
                                        sumi_error *error)
{
    add_leading_zeros(&self->model->contents, &self->mended);
    if (self->mended.failed) {
        fail_memory(error);
        return NULL;
    }
    sumi_error cause;
    const struct aiScene *scene = run_assimp(self, &cause);
    if (scene) {
        *material_fault = self->refusal;
        return scene;
    }
    if (!self->last_named.size || cause.code == SUMI_ERROR_MEMORY) {
        fail_with(error, &cause);
        return NULL;
    }
    fail_wrap(material_fault, &cause, "'%s' is damaged", self->last_named.bytes);
    self->geometry_only = true;
    return run_assimp(self, error);
}

const struct aiScene *assimp_import(const model_file *from, sumi_error *material_fault,
                                    sumi_error *error)
{
    // Assimp's C interface keeps its last error in one global string.
    static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;
    importer self = {.callbacks = {.OpenProc = open_for_assimp, .CloseProc = close_file},
                     .model = from,
                     .geometry_only = from->format == MODEL_FBX};
    pthread_mutex_lock(&one_at_a_time);
    const struct aiScene *scene = from->format == MODEL_OBJ
                                      ? import_obj(&self, material_fault, error)
                                      : run_assimp(&self, error);
    pthread_mutex_unlock(&one_at_a_time);
    buffer_free(&self.mended);
    buffer_free(&self.last_named);
    return scene;
}
