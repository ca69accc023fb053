// The steps from Assimp's scene to a document. When memory runs out, they mark it as failed.
#ifndef SUMI_MESH_ASSIMP_CONVERT_H
#define SUMI_MESH_ASSIMP_CONVERT_H

#include "mesh/assimp/import.h"

typedef struct {
    const struct aiScene *scene;
    model_format format;
    gltf_document *file;
    ARRAY(const struct aiNode *) nodes; // in the document's order
    string_map node_numbers;            // by name, counted from 1
    int *materials;                     // for each of the scene's, the document's; or -1 for none
    bool by_blender;                    // which has its own way to put a material in these formats
} conversion;

// Gives an object a name, unless it is empty or one that Assimp has made up.
void convert_name(const conversion *self, json_t *object, const struct aiString *name);
// Assimp's matrices are stored by rows, and glTF's by columns.
void convert_matrix(const struct aiMatrix4x4 *from, double to[16]);
// These formats' colours are sRGB, but for those of Blender's materials.
double convert_to_linear(double encoded);

// Fills `materials`.
void convert_materials(conversion *self);
// Adds joints and weights to the primitives of a node's mesh, and gives the node its skin.
void convert_skin(const conversion *self, int node, json_t *primitives);
void convert_animations(const conversion *self);

#endif
