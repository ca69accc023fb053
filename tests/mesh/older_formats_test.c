// The materials of OBJ and FBX files, and where their textures are looked for.
#include "base/base64.h"
#include "model_files.h"
#include "os/files.h"

enum { BLUE = 0x3080c0, ORANGE = 0xff8033 };
#define OPAQUE(rgb) ((uint32_t)(rgb) << 8 | 255)
#define ORANGE_IN_SRGB "1 0.50196 0.2"
#define ORANGE_IN_LIGHT "1 0.21586 0.033105"

static void paint(const char *path, int rgb)
{
    shell("mkdir -p \"$(dirname '%s')\" && convert -size 2x2 'xc:#%06x' png:- >'%s'", path, rgb,
          path);
}

// A square in the folder "model", whose one material has those lines.
static const char *obj_by(const char *maker, const char *material)
{
    shell("mkdir -p model");
    write_json("model/m.mtl", "newmtl skin\n%s\n", material);
    return write_json("model/m.obj",
                      "# %s\nmtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\n"
                      "usemtl skin\nf 1/1 2/1 3/2 4/2\n",
                      maker);
}

static const char *obj(const char *material)
{
    return obj_by("Anyone", material);
}

// Likewise. If there is a `texture`, it has that path, and the bytes of the file `inner` if any.
static const char *fbx_by(const char *maker, const char *properties, const char *texture,
                          const char *inner)
{
    buffer bytes = {0}, content = {0};
    if (inner) {
        assert_true(files_read(NULL, inner, &bytes, NULL));
        buffer_put(&content, "Content: , '");
        put_base64(&content, bytes.bytes, bytes.size);
        buffer_put(&content, "'");
    }
    shell("mkdir -p model");
    write_json(
        "model/m.fbx",
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\n FBXVersion: 7400\n Creator: '%s'\n}\n"
        "Objects: {\n Geometry: 1, 'Geometry::', 'Mesh' {\n"
        "  Vertices: *12 {\n a: 0,0,0,1,0,0,1,1,0,0,1,0\n }\n"
        "  PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n }\n"
        "  LayerElementMaterial: 0 {\n MappingInformationType: 'AllSame'\n"
        "   ReferenceInformationType: 'IndexToDirect'\n Materials: *1 {\n a: 0\n }\n }\n"
        "  Layer: 0 {\n LayerElement: {\n Type: 'LayerElementMaterial'\n TypedIndex: 0\n }\n }\n "
        "}\n"
        " Model: 2, 'Model::wall', 'Mesh' {\n Version: 232\n }\n"
        " Material: 3, 'Material::skin', '' {\n ShadingModel: 'phong'\n Properties70: {\n%s\n }\n "
        "}\n"
        " Texture: 4, 'Texture::map', '' {\n RelativeFilename: '%s'\n }\n"
        " Video: 5, 'Video::map', 'Clip' {\n RelativeFilename: '%s'\n %s\n }\n}\n"
        "Connections: {\n C: 'OO',2,0\n C: 'OO',1,2\n C: 'OO',3,2\n C: 'OO',5,4\n %s\n}\n",
        maker, properties, texture ? texture : "", texture ? texture : "", buffer_text(&content),
        texture ? "C: 'OP',4,3, 'DiffuseColor'" : "");
    buffer_free(&bytes);
    buffer_free(&content);
    return "model/m.fbx";
}

#define DIFFUSE(rgb) "P: 'DiffuseColor', 'Color', '', 'A'," rgb "\n"
#define NUMBER(name, value) "P: '" name "', 'Number', '', 'A'," value "\n"

static const char *textured_fbx(const char *texture, const char *inner)
{
    return fbx_by("Anyone", DIFFUSE("0.5,0.5,0.5"), texture, inner);
}

static void check_finish(const char *path, double metallic, double smoothness)
{
    sumi_mesh *mesh = mesh_of(path);
    sumi_model_material_info material;
    assert_true(sumi_mesh_material_at(mesh, 0, &material));
    assert_near(material.metallic, metallic, 1e-4);
    assert_near(material.smoothness, smoothness, 1e-4);
    sumi_mesh_destroy(mesh);
}

TEST(an_obj_keeps_its_colours)
{
    paint("model/a map.png", BLUE);
    check_color(obj("Kd " ORANGE_IN_SRGB), OPAQUE(ORANGE));
    check_color(obj("Kd " ORANGE_IN_SRGB "\nd 0.6"), 0xff803399);
    check_color(obj("Kd 0 0 0\nKe " ORANGE_IN_SRGB), OPAQUE(ORANGE));
    check_color(obj("map_Kd a map.png"), OPAQUE(BLUE));
    check_color(obj("Kd 0 0 0\r\nmap_Kd -bm 1 a map.png\r"), OPAQUE(BLUE));
    check_color(obj("Kd 1 0 1\nmap_Kd a map.png"), OPAQUE(BLUE & 0xff00ff));
    check_finish(obj("Ns 30"), 0, 0.5);
    check_finish(obj("Pr 0.25\nPm 0.75"), 0.75, 0.75);
}

TEST(an_fbx_keeps_its_colours)
{
    paint("model/outer.png", BLUE);
    paint("inner.png", ORANGE);
    check_color(fbx_by("Anyone", DIFFUSE("1,0.50196,0.2"), NULL, NULL), OPAQUE(ORANGE));
    check_color(textured_fbx("outer.png", NULL), OPAQUE(BLUE));
    check_color(textured_fbx("outer.png", "inner.png"), OPAQUE(ORANGE));
}

TEST(blender_writes_light_and_has_its_own_places_for_metal_and_roughness)
{
    const char *path =
        obj_by("Blender 4.2", "Kd " ORANGE_IN_LIGHT "\nNs 562.5\nKa .6 .6 .6\nillum 3");
    check_color(path, OPAQUE(ORANGE));
    check_finish(path, 0.6, 0.75);
    check_finish(obj_by("Blender 4.2", "Ns 250\nKa 1 1 1\nillum 2"), 0, 0.5);
    check_finish(obj_by("Blender 4.2", "Pr 0.25\nPm 1\naniso 0\nanisor 0"), 1, 0.75);
    path = fbx_by("Blender (stable FBX IO)",
                  DIFFUSE("1,0.21586,0.033105") NUMBER("ShininessExponent", "56.25")
                      NUMBER("ReflectionFactor", "0.6"),
                  NULL, NULL);
    check_color(path, OPAQUE(ORANGE));
    check_finish(path, 0.6, 0.75);
}

TEST(a_path_of_another_machine_leads_to_the_files_that_came_with_the_model)
{
    const char *const places[] = {"model/Textures/wood.png", "model/textures/wood.png",
                                  "model/wood.png", "model/maps/wood.png"};
    check_materials_refused(obj("map_Kd C:\\art\\maps\\wood.png"), "model",
                            "'model/maps/wood.png': No such file");
    for (int i = 0; i < COUNT_OF(places); i++) { // each comes before the last
        paint(places[i], BLUE + 8 * i);
        check_color(obj("map_Kd C:\\art\\maps\\wood.png"), OPAQUE(BLUE + 8 * i));
        check_color(textured_fbx("..\\..\\maps\\wood.png", NULL), OPAQUE(BLUE + 8 * i));
    }
}

TEST(what_is_wrong_with_the_materials_stops_only_a_surface_that_shows_them)
{
    check_materials_refused(obj("map_Kd gone.png"), "model", "'model/gone.png': No such file");
    check_materials_refused(textured_fbx("gone.png", NULL), "model", "'model/gone.png': No such");
    check_materials_refused(textured_fbx("text.png", write_text("words", "no picture")), "model",
                            "cannot read 'text.png'");
    check_materials_refused(obj("Ns shiny"), "model", "'model/m.mtl' is damaged");
    shell("rm model/m.mtl");
    check_materials_refused("model/m.obj", "model", "'model/m.mtl': No such file");
}

TEST(the_files_that_a_model_names_obey_the_surface)
{
    paint("private.png", BLUE);
    shell("mkdir -p model && ln -s ../private.png model/link.png");
    check_materials_refused(obj("map_Kd ../private.png"), "model", "private.png' is outside");
    check_materials_refused(obj("map_Kd link.png"), "model", "link.png' is outside");
    check_materials_refused(textured_fbx("..\\private.png", NULL), "model",
                            "private.png' is outside");
    shell("mv model/m.mtl . && sed -i 's|m.mtl|../m.mtl|' model/m.obj");
    check_materials_refused("model/m.obj", "model", "m.mtl' is outside");
}

TEST(a_texture_that_one_surface_has_read_is_still_refused_to_another)
{
    paint("private.png", BLUE);
    sumi_mesh *mesh = mesh_of(obj("map_Kd ../private.png"));
    assert_true(sumi_mesh_read_textures(mesh, NULL, NULL));
    sumi_surface *s = sumi_surface_create();
    sumi_surface_allow(s, "model");
    sumi_error error;
    assert_false(sumi_mesh_read_textures(mesh, s, &error));
    assert_contains(error.message, "private.png' is outside");
    sumi_surface_destroy(s);
    sumi_mesh_destroy(mesh);
}

int main(void)
{
    enter_scratch("older_formats");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_keeps_its_colours),
        cmocka_unit_test(an_fbx_keeps_its_colours),
        cmocka_unit_test(blender_writes_light_and_has_its_own_places_for_metal_and_roughness),
        cmocka_unit_test(a_path_of_another_machine_leads_to_the_files_that_came_with_the_model),
        cmocka_unit_test(what_is_wrong_with_the_materials_stops_only_a_surface_that_shows_them),
        cmocka_unit_test(the_files_that_a_model_names_obey_the_surface),
        cmocka_unit_test(a_texture_that_one_surface_has_read_is_still_refused_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
