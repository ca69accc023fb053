// Model files. Each format becomes a glTF 2 document, and that becomes the mesh.
#include "mesh/gltf/model.h"

#include "mesh/assimp/assimp.h"
#include "mesh/gltf/open.h"
#include "mesh/model/textures.h"
#include "os/path.h"
#include "surface/surface.h"

#include <stdlib.h>

static bool find_format(const char *path, model_format *format)
{
    static const struct {
        const char *extension;
        model_format format;
    } KNOWN[] = {
        {".obj", MODEL_OBJ}, {".gltf", MODEL_GLTF}, {".glb", MODEL_GLTF}, {".fbx", MODEL_FBX}};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        if (path_has_extension(path, KNOWN[i].extension)) {
            *format = KNOWN[i].format;
            return true;
        }
    return false;
}

static bool open_document(gltf_model *model, model_file *from, sumi_error *error)
{
    if (from->format == MODEL_GLTF) {
        gltf_opening result =
            gltf_open(&model->file, &from->contents, from->path, from->access, error);
        if (result != GLTF_VERSION_1)
            return result == GLTF_OPENED;
    }
    model->as_stored = true;
#ifdef SUMI_ASSIMP
    return assimp_open(&model->file, from, error);
#else
    static const char *const NAMES[] = {
        [MODEL_OBJ] = "OBJ", [MODEL_GLTF] = "glTF 1", [MODEL_FBX] = "FBX"};
    return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "this build of sumi leaves out %s; save the model as a .glb",
                   NAMES[from->format]);
#endif
}

static bool read_model(sumi_mesh *mesh, model_file *from, sumi_error *error)
{
    mesh->source = calloc(1, sizeof *mesh->source);
    if (!mesh->source)
        return fail_memory(error);
    mesh->destroy_source = gltf_model_destroy;
    mesh->read_textures = model_read_textures;
    if (!files_read(from->access, from->path, &from->contents, error))
        return false;
    bool ok = open_document(mesh->source, from, error);
    buffer_free(&from->contents);
    return (ok && gltf_read_materials(mesh, error) && gltf_read_scene(mesh, error)) ||
           fail_wrap(error, error, "cannot read the model '%s'", from->path);
}

static sumi_mesh *load_named(const char *name, sumi_surface *reader, sumi_error *error)
{
    if (!name || sumi_mesh_is_builtin(name))
        return sumi_mesh_builtin(name, error);
    model_file from = {.path = name, .access = reader ? &reader->files : NULL};
    if (!find_format(name, &from.format)) {
        fail(error,
             "'%s' is not a mesh: give an .obj, .gltf, .glb or .fbx file, or one of " MESH_NAMES,
             name);
        return NULL;
    }
    sumi_mesh *mesh = mesh_create(name, error);
    if (mesh && read_model(mesh, &from, error)) {
        mesh = mesh_finish(mesh, error);
    } else {
        sumi_mesh_destroy(mesh);
        mesh = NULL;
    }
    if (!mesh)
        fail_reading(error, name);
    return mesh;
}

sumi_mesh *sumi_mesh_load(const char *name, sumi_surface *reader, sumi_error *error)
{
    sumi_mesh *mesh = load_named(name, reader, error);
    if (!mesh)
        surface_cite_mesh(reader, name, error);
    return mesh;
}
