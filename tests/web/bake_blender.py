"""Imports .glb files, and draws what each channel gives Blender's own shader.

    blender --background --factory-startup --python bake_blender.py -- SHOTS.json

Beside each model it leaves a picture of each channel, and a list of what its rig has.
"""
import json
import math
import sys

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Debian's importer uses this name, which its NumPy has dropped

SOCKETS = {"color": "Base Color", "metallic": "Metallic", "smoothness": "Roughness",
           "emission": "Emission", "normal": "Normal"}


def from_gltf(x: float, y: float, z: float) -> Vector:
    return Vector((x, -z, y))


def describe_rig() -> dict:
    data = bpy.data
    return {
        "bones": sorted(bone.name for each in data.armatures for bone in each.bones),
        "shapes": sorted(block.name for each in data.shape_keys for block in each.key_blocks),
        "animated": sorted({curve.data_path for each in data.actions for curve in each.fcurves}),
        "cameras": len(data.cameras),
    }


def set_up(scene: bpy.types.Scene, shot: dict) -> None:
    yaw, pitch = (math.radians(angle) for angle in shot["camera"][:2])
    back = from_gltf(math.sin(yaw) * math.cos(pitch), math.sin(pitch),
                     math.cos(yaw) * math.cos(pitch))
    scene.camera = bpy.data.objects.new("view", bpy.data.cameras.new("view"))
    scene.collection.objects.link(scene.camera)
    scene.camera.location = from_gltf(*shot["centre"]) + back * shot["camera"][2]
    scene.camera.rotation_euler = back.to_track_quat("Z", "Y").to_euler()
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = math.radians(40)
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = shot["width"], shot["height"]
    scene.render.film_transparent = True
    scene.render.dither_intensity = 0
    scene.cycles.samples = 8
    scene.cycles.max_bounces = 0
    scene.cycles.use_denoising = False
    scene.cycles.pixel_filter_type = "BOX"
    scene.frame_set(0)


def feed(tree: bpy.types.NodeTree, to: bpy.types.NodeSocket, like: bpy.types.NodeSocket) -> None:
    if like.is_linked:
        tree.links.new(like.links[0].from_socket, to)
    elif like.name == "Normal":
        tree.links.new(tree.nodes.new("ShaderNodeNewGeometry").outputs["Normal"], to)
    else:
        value = like.default_value
        to.default_value = [value] * 3 if like.type == "VALUE" else value[:3]


def show_channel(tree: bpy.types.NodeTree, channel: str) -> None:
    """Makes a material emit that channel alone."""
    shader = tree.nodes["Principled BSDF"]
    strength = shader.inputs["Emission Strength"].default_value
    factor, offset = {"smoothness": (-1, 1), "normal": (0.5, 0.5), "emission": (strength, 0)}.get(
        channel, (1, 0))
    value = tree.nodes.new("ShaderNodeVectorMath")
    value.operation = "MULTIPLY_ADD"
    feed(tree, value.inputs[0], shader.inputs[SOCKETS[channel]])
    value.inputs[1].default_value = [factor] * 3
    value.inputs[2].default_value = [offset] * 3
    turned = tree.nodes.new("ShaderNodeVectorRotate")  # back to y up
    turned.rotation_type = "X_AXIS"
    turned.inputs["Center"].default_value = [0.5] * 3
    turned.inputs["Angle"].default_value = -math.pi / 2 if channel == "normal" else 0
    light = tree.nodes.new("ShaderNodeEmission")
    tree.links.new(value.outputs[0], turned.inputs[0])
    tree.links.new(turned.outputs[0], light.inputs["Color"])
    tree.links.new(light.outputs[0], tree.nodes["Material Output"].inputs["Surface"])


def draw(shot: dict) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=shot["path"])
    with open(shot["path"] + ".json", "w", encoding="utf-8") as file:
        json.dump(describe_rig(), file)
    scene = bpy.context.scene
    set_up(scene, shot)
    for channel in shot["channels"]:
        for material in bpy.data.materials if channel in SOCKETS else []:
            show_channel(material.node_tree, channel)
        is_data = channel in ("metallic", "smoothness", "normal")
        scene.view_settings.view_transform = "Raw" if is_data else "Standard"
        scene.render.filepath = f"{shot['path']}.{channel}.png"
        bpy.ops.render.render(write_still=True)


with open(sys.argv[-1], encoding="utf-8") as shots:
    for each_shot in json.load(shots):
        draw(each_shot)
