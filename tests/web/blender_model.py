"""Saves one small model from Blender as FBX, with its texture inside and outside, and as OBJ.

    blender --background --factory-startup --python blender_model.py -- FOLDER

The folder must hold "木 目.png". Three upright squares stand side by side: that image, then a
colour, then black that emits the same colour.
"""
import os
import sys

import bpy

FOLDER = sys.argv[-1]
ORANGE = (1.0, 0.2158605, 0.0331048, 1.0)  # "#ff8033", in linear light


def add_square(name: str, x: float) -> bpy.types.NodeTree:
    bpy.ops.mesh.primitive_plane_add(size=1, location=(x, 0, 0), rotation=(1.5707963, 0, 0))
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    bpy.context.object.data.materials.append(material)
    return material.node_tree


def socket(tree: bpy.types.NodeTree, name: str) -> bpy.types.NodeSocket:
    return tree.nodes["Principled BSDF"].inputs[name]


bpy.ops.wm.read_factory_settings(use_empty=True)

wood = add_square("wood", -1)
image = wood.nodes.new("ShaderNodeTexImage")
image.image = bpy.data.images.load(os.path.join(FOLDER, "木 目.png"))
wood.links.new(image.outputs["Color"], socket(wood, "Base Color"))

paint = add_square("paint", 0)
socket(paint, "Base Color").default_value = ORANGE
socket(paint, "Metallic").default_value = 0.75
socket(paint, "Roughness").default_value = 0.25

lamp = add_square("lamp", 1)
socket(lamp, "Base Color").default_value = (0, 0, 0, 1)
socket(lamp, "Emission").default_value = ORANGE

bpy.ops.export_scene.fbx(filepath=os.path.join(FOLDER, "outer.fbx"))
bpy.ops.export_scene.fbx(
    filepath=os.path.join(FOLDER, "inner.fbx"), path_mode="COPY", embed_textures=True
)
bpy.ops.wm.obj_export(filepath=os.path.join(FOLDER, "plain.obj"))
bpy.ops.wm.obj_export(filepath=os.path.join(FOLDER, "pbr.obj"), export_pbr_extensions=True)
