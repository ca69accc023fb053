// glTF 2: packed files, poses, instances, extensions and damage.
#include "model_files.h"
#include "os/files.h"
#include "rays.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#define MODELS SOURCE_DIR "/tests/mesh/models/"

// All that the documents below may use. The square is 1 wide, round the origin, and faces +z.
typedef struct {
    float positions[4][3], uvs[4][2], weights[4][4], binds[2][16], stretch[4][3];
    float translations[2][3], rotations[2][4], scales[2][3];
    uint16_t indices[6], joints[4][4], corner[2];
} document_data;

static const document_data DATA = {
    .positions = {{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}},
    .uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
    .weights = {{1}, {1}, {0, 1}, {0.5F, 0.5F}},
    .binds = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
              {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1}},
    .stretch = {{0}, {4}, {4}, {0}},
    .translations = {{-3}, {3, 1}},
    .rotations = {{0, 0, 0, 1}, {0, 0, 0.70710678F, 0.70710678F}},
    .scales = {{1, 1, 1}, {4, 1, 1}},
    .indices = {0, 1, 2, 0, 2, 3},
    .joints = {{0, 1}, {0, 1}, {0, 1}, {0, 1}},
    .corner = {2},
};

#define ACCESSOR(field, component, type)                                      \
    {                                                                         \
        offsetof(document_data, field), component, COUNT_OF(DATA.field), type \
    }

static const struct {
    size_t offset;
    int component, count;
    const char *type;
} ACCESSORS[] = {
    ACCESSOR(positions, 5126, "VEC3"),    // 0
    ACCESSOR(uvs, 5126, "VEC2"),          // 1
    ACCESSOR(indices, 5123, "SCALAR"),    // 2
    ACCESSOR(joints, 5123, "VEC4"),       // 3
    ACCESSOR(weights, 5126, "VEC4"),      // 4
    ACCESSOR(binds, 5126, "MAT4"),        // 5
    ACCESSOR(stretch, 5126, "VEC3"),      // 6
    ACCESSOR(translations, 5126, "VEC3"), // 7
    ACCESSOR(rotations, 5126, "VEC4"),    // 8
    ACCESSOR(scales, 5126, "VEC3"),       // 9
};

#define SQUARE(attributes, rest)                                                           \
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1" attributes \
    "}, 'indices': 2" rest "}]}]"
#define TEXTURED(uri)                                                \
    SQUARE("", ", 'material': 0")                                    \
    ", 'images': [{'uri': '" uri "'}], 'textures': [{'source': 0}]," \
    "'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]"
#define SKINNED SQUARE(", 'JOINTS_0': 3, 'WEIGHTS_0': 4", "")

// The square alone. Those of `members` take the place of its own. Accessor 10 is sparse: it is zero
// but for the third corner, which has the second of the translations.
static const char *document(const char *members)
{
    write_bytes("data.bin", &DATA, sizeof DATA);
    buffer accessors = {0};
    for (int i = 0; i < COUNT_OF(ACCESSORS); i++)
        buffer_print(&accessors,
                     "{'bufferView': 0, 'byteOffset': %zu, 'componentType': %d, 'count': %d,"
                     " 'type': '%s'},",
                     ACCESSORS[i].offset, ACCESSORS[i].component, ACCESSORS[i].count,
                     ACCESSORS[i].type);
    write_json("model.gltf",
               "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
               "'buffers': [{'uri': 'data.bin', 'byteLength': %zu}],"
               "'bufferViews': [{'buffer': 0, 'byteLength': %zu}], 'accessors': [%s"
               "{'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1,"
               " 'indices': {'bufferView': 0, 'byteOffset': %zu, 'componentType': 5123},"
               " 'values': {'bufferView': 0, 'byteOffset': %zu}}}], " SQUARE("", "") ", %s}",
               sizeof DATA, sizeof DATA, accessors.bytes, offsetof(document_data, corner),
               offsetof(document_data, translations[1]), members);
    buffer_free(&accessors);
    return "model.gltf";
}

static void check_box(const char *path, double left, double bottom, double right, double top)
{
    sumi_mesh *mesh = mesh_of(path);
    check_vector((vector){mesh->centre[0] - mesh->half[0], mesh->centre[1] - mesh->half[1]}, left,
                 bottom, 0);
    check_vector((vector){mesh->centre[0] + mesh->half[0], mesh->centre[1] + mesh->half[1]}, right,
                 top, 0);
    sumi_mesh_destroy(mesh);
}

// It shows where each UV lies.
static void check_drawn_as(const char *path, const char *plain)
{
    sumi_surface *s = surface_of("return surface { fill(vec4(uv, 0, 1)) }");
    sumi_pixels got = draw_from_front(s, path), expected = draw_from_front(s, plain);
    assert_true(channel_sum(&expected, 3) > 1000);
    sumi_error why;
    if (!same_picture(&got, &expected, &why))
        fail_msg("%s: %s", path, why.message);
    free(got.rgba);
    free(expected.rgba);
    sumi_surface_destroy(s);
}

TEST(a_packed_file_gives_the_picture_of_the_plain_one)
{
    const char *const flags[] = {"", "-c", "-cc", "-noq -c", "-vp 16 -vt 14"};
    check_drawn_as(MODELS "quad.gltf", "quad");
    check_drawn_as(MODELS "quad-draco.glb", "quad");
    for (int i = 0; i < COUNT_OF(flags); i++) {
        shell("gltfpack -i '" MODELS "quad.gltf' -o packed.glb %s", flags[i]);
        check_drawn_as("packed.glb", "quad");
    }
}

#define MAPPED(map) TEXTURED("dot.png") ", 'materials': [{" map "}]"

// The way back from packed UVs is then in a map that sumi does not draw.
TEST(packed_uvs_are_whole_without_a_colour_map)
{
    const char *const members[] = {
        MAPPED("'occlusionTexture': {'index': 0}"),
        MAPPED("'extensions': {'KHR_materials_clearcoat': {'clearcoatTexture': {'index': 0}}}")};
    shell("convert xc:grey png:- >dot.png");
    for (int i = 0; i < COUNT_OF(members); i++) {
        json_t *each_key_once = json_load_file(document(members[i]), 0, NULL);
        assert_int_equal(json_dump_file(each_key_once, "plain.gltf", 0), 0);
        json_decref(each_key_once);
        shell("gltfpack -i plain.gltf -o packed.glb");
        check_drawn_as("packed.glb", "quad");
    }
}

TEST(a_skin_ignores_its_own_node_and_needs_no_matrices)
{
    check_drawn_as(MODELS "skinned.gltf", "quad");
    check_drawn_as(MODELS "skin-without-matrices.gltf", "quad");
}

// The second joint was bound at y = 2, and rests 1 higher and 2 to the left.
#define SKELETON                                                                                  \
    "'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}," \
    "{'translation': [10, 0, 0], 'children': [2]}, {'translation': [-2, 3, 0]}],"                 \
    "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 5}]"

TEST(joints_move_vertices_by_their_weights)
{
    sumi_mesh *mesh = mesh_of(document(SKINNED ", " SKELETON));
    const uint32_t *corners = mesh->triangles.items[1].corners;
    check_vector(mesh_position(mesh, corners[0]), 9.5, -0.5, 0);
    check_vector(mesh_position(mesh, corners[1]), 8.5, 1.5, 0);
    check_vector(mesh_position(mesh, corners[2]), 8.5, 1, 0);
    sumi_mesh_destroy(mesh);
}

#define MORPHED                                                                        \
    "'meshes': [{'weights': [0.25, 0], 'primitives': [{'attributes': {'POSITION': 0}," \
    "'indices': 2, 'targets': [{'POSITION': 6}, {'POSITION': 10}]}]}]"

TEST(morph_targets_take_the_weights_of_the_node_or_else_of_the_mesh)
{
    check_box(document(MORPHED), -0.5, -0.5, 1.5, 0.5);
    check_box(document(MORPHED ", 'nodes': [{'mesh': 0, 'weights': [0, 1]}]"), -0.5, -0.5, 3.5,
              1.5);
}

#define INSTANCED                                                                         \
    "'nodes': [{'mesh': 0, 'scale': [2, 1, 1], 'extensions': {'EXT_mesh_gpu_instancing':" \
    "{'attributes': {'TRANSLATION': 7, 'ROTATION': 8, 'SCALE': 9}}}}]"

TEST(every_instance_is_drawn_within_its_node)
{
    sumi_mesh *mesh = mesh_of(MODELS "instanced.gltf");
    assert_int_equal(mesh->triangles.count, 6);
    for (int i = -1; i <= 1; i++)
        check_vector(trace(mesh, (ray){{1.2 * i + 0.25, 0, 1}, {0, 0, -1}}).uv, 0.75, 0.5, 0);
    sumi_mesh_destroy(mesh);
    check_box(document(INSTANCED), -7, -1, 7, 3);
}

TEST(only_the_chosen_scene_is_drawn)
{
    check_box(document("'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}],"
                       "'nodes': [{'mesh': 0}, {'mesh': 0, 'translation': [5, 0, 0]}]"),
              4.5, -0.5, 5.5, 0.5);
}

TEST(json_may_hold_what_exporters_write_in_it)
{
    check_box(document("'extras': {'id': 18446744073709551615, 'name': 'a\\u0000\x83\x65'}"), -0.5,
              -0.5, 0.5, 0.5);
}

TEST(an_unknown_required_extension_is_refused_by_name)
{
    check_refused(document("'extensionsRequired': ['EXT_voxels']"), NULL,
                  "model.gltf': it requires the extension EXT_voxels");
    check_materials_refused(document("'extensionsRequired': ['KHR_texture_basisu']"), ".",
                            "it requires the extension KHR_texture_basisu");
    check_color(document("'extensionsUsed': ['EXT_voxels']"), 0xffffffff);
}

TEST(a_texture_that_is_missing_or_damaged_is_named)
{
    shell("convert -size 2x2 'xc:#3080c0' png:- >'100%% 青.png' && head -c 60 100*.png >cut.png");
    check_color(document(TEXTURED("100%25%20青.png")), 0x3080c0ff);
    check_materials_refused(document(TEXTURED("gone.png")), ".", "'gone.png': No such file");
    check_materials_refused(document(TEXTURED("cut.png")), ".", "cannot read 'cut.png'");
    check_materials_refused(document(TEXTURED("data:image/png;base64,AAAA")), ".",
                            "an image inside it");
    check_materials_refused(document(TEXTURED("cut.png") ", 'images': []"), ".", "images[0]");
}

// A white line of two texels, which lies between two rows of pixels.
TEST(a_sampler_may_do_without_mipmaps)
{
    shell("convert -size 1024x1024 xc:black -size 1024x2 xc:white -geometry +0+511 -composite"
          " png:- >line.png");
    sumi_surface *s = surface_of("return surface { original {} }");
    double ink[2];
    for (int i = 0; i < 2; i++) {
        char members[512];
        snprintf(members, sizeof members,
                 TEXTURED("line.png") ", 'textures': [{'source': 0, 'sampler': 0}],"
                                      "'samplers': [{'minFilter': %d}]",
                 i ? 9729 : 9987);
        sumi_pixels picture = draw_from_front(s, document(members));
        ink[i] = channel_sum(&picture, 0);
        free(picture.rgba);
    }
    assert_true(ink[0] > 5);
    assert_near(ink[1], 0, 0);
    sumi_surface_destroy(s);
}

TEST(a_damaged_document_says_what_is_wrong)
{
    static const char *const CASES[][2] = {
        {"'nodes': [{'mesh': 0}", "line 1 of its JSON"},
        {"'nodes': [{'mesh': 1}]", "meshes[1], which it does not have"},
        {"'nodes': [{'mesh': 0, 'children': [0]}]", "its own ancestor"},
        {"'nodes': [{'mesh': 0}, {'children': [0, 0]}]", "nodes[0] has two parents"},
        {"'bufferViews': [{'buffer': 0, 'byteLength': 9999}]", "a view of it does not fit"},
        {"'bufferViews': [{'buffer': 0, 'byteLength': 47}]", "does not fit in bufferViews[0]"},
        {"'buffers': [{'uri': 'data:;base64,?'}]", "base64"},
        {SQUARE(", 'NORMAL': 1", ""), "NORMAL has a width of 2"},
        {SQUARE(", 'NORMAL': 7", ""), "NORMAL has 2 elements"},
        {SQUARE(", 'POSITION': 7", ""), "a primitive of 2 vertices uses the index 2"},
        {SQUARE("", ", 'mode': 1"), "no triangles"},
        {SKINNED ", " SKELETON ", 'skins': [{'joints': [1]}]", "a joint that its skin does not"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_refused(document(CASES[i][0]), NULL, CASES[i][1]);
    shell("LC_ALL=C sed s/DRACO/DRAKE/ '" MODELS "quad-draco.glb' >draco.glb");
    check_refused("draco.glb", NULL, "its KHR_draco_mesh_compression data is damaged");
}

// A digit becomes another or a sign, so that the JSON mostly stays JSON. Data takes any byte.
static void damage(buffer *file, uint64_t *seed)
{
    for (int left = 1 + random_below(seed, 3); left > 0;) {
        char *byte = &file->bytes[random_below(seed, (int)file->size)];
        if (*byte >= '0' && *byte <= '9')
            *byte = "-0123456789"[random_below(seed, 11)];
        else if (*byte < ' ' || *byte > '~')
            *byte = (char)random_below(seed, 256);
        else
            continue;
        left--;
    }
}

static void damage_many_ways(const char *path, const char *copy)
{
    enum { TRIALS = 250 };
    uint64_t seed = 1;
    int refused = 0;
    for (int i = 0; i < TRIALS; i++) {
        buffer file = {0};
        assert_true(files_read(NULL, path, &file, NULL));
        damage(&file, &seed);
        sumi_error error;
        sumi_mesh *mesh = sumi_mesh_load(write_bytes(copy, file.bytes, file.size), NULL, &error);
        if (!mesh || !sumi_mesh_read_textures(mesh, NULL, &error)) {
            assert_contains(error.message, copy);
            assert_null(strchr(error.message, '\n'));
            refused++;
        }
        sumi_mesh_destroy(mesh);
        buffer_free(&file);
    }
    assert_in_range(refused, 1, TRIALS - 1);
}

TEST(random_damage_is_read_or_refused_in_one_line)
{
    damage_many_ways(document(SKINNED ", " SKELETON), "damaged.gltf");
    damage_many_ways(document(MORPHED ", 'nodes': [{'mesh': 0, 'weights': [1, 1]}]"),
                     "damaged.gltf");
    damage_many_ways(document(INSTANCED), "damaged.gltf");
    shell("gltfpack -i '" MODELS "quad.gltf' -o packed.glb -cc");
    damage_many_ways("packed.glb", "damaged.glb");
}

int main(void)
{
    enter_scratch("gltf");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_file_gives_the_picture_of_the_plain_one),
        cmocka_unit_test(packed_uvs_are_whole_without_a_colour_map),
        cmocka_unit_test(a_skin_ignores_its_own_node_and_needs_no_matrices),
        cmocka_unit_test(joints_move_vertices_by_their_weights),
        cmocka_unit_test(morph_targets_take_the_weights_of_the_node_or_else_of_the_mesh),
        cmocka_unit_test(every_instance_is_drawn_within_its_node),
        cmocka_unit_test(only_the_chosen_scene_is_drawn),
        cmocka_unit_test(json_may_hold_what_exporters_write_in_it),
        cmocka_unit_test(an_unknown_required_extension_is_refused_by_name),
        cmocka_unit_test(a_texture_that_is_missing_or_damaged_is_named),
        cmocka_unit_test(a_sampler_may_do_without_mipmaps),
        cmocka_unit_test(a_damaged_document_says_what_is_wrong),
        cmocka_unit_test(random_damage_is_read_or_refused_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
