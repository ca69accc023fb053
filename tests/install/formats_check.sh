#!/usr/bin/env bash
# A package builds its own libraries. Its command reads and writes what the one in $SUMI_NATIVE does.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

MODELS=/usr/share/assimp/models

# `same_as_native FIELDS [OUTPUT]`
same_as_native() {
    local name=${2:-a.png}
    surface "$1"
    sumi render s.lua -o "出力/$name" --size 96x96 --fps 4
    "$SUMI_NATIVE/sumi" render s.lua -o "native/$name" --size 96x96 --fps 4
    cmp {出力,native}/"$name"
    (($(identify -format %k "native/${name}[0]") > 1)) || die "nothing was drawn: $1"
}

test_generic_families_thai_and_old_encodings() {
    same_as_native "text { 'Ag', size = 1, font = font.system 'monospace' }:fill 'red'"
    same_as_native "text { 'ภาษาไทยเขียนติดกันไม่มีช่องว่าง', size = 0.3, width = 1.3,
        font = font.system 'Noto Sans Thai' }:fill 'red'"
    zcat /usr/share/fonts/X11/misc/jiskan16.pcf.gz >jis.pcf
    same_as_native "text { '墨あ', size = 0.8, font = font.file 'jis.pcf' }:fill 'red'"
}

test_a_scripts_maths_has_the_same_last_digits() {
    cat >s.lua <<'LUA'
for i = -22, 22 do -- 10 ^ 23 lies halfway between two doubles
  local angle = i * math.pi / 2
  print(string.format("%.17g %.17g %.17g %.17g", 10 ^ i, math.sin(angle), math.cos(angle), math.sin(i)))
end
return surface {}
LUA
    sumi render s.lua -o a.png --size 1x1 2>ours.txt
    "$SUMI_NATIVE/sumi" render s.lua -o a.png --size 1x1 2>native.txt
    contains "$(<native.txt)" '10 1 6.123233995736766e-17'
    diff --strip-trailing-cr ours.txt native.txt
}

test_each_kind_of_image() {
    local kind
    for kind in jpg webp bmp tga gif; do
        convert -size 16x16 radial-gradient:red-blue "絵.$kind"
        same_as_native "image { '絵.$kind' }"
    done
}

test_each_kind_of_output() {
    local kind
    for kind in jpg gif; do
        same_as_native 'loop = 1, fill "navy", star { radius = 0.5 }:rotate(time):glow("cyan", 0.5)' "絵.$kind"
    done
    equal "$(listing 出力)" '絵.gif 絵.jpg'
}

test_each_kind_of_model() {
    mkdir 模型
    cp $MODELS/{OBJ/box.obj,FBX/box.fbx,glTF/BoxTextured-glTF/*,glTF2/draco/*} 模型
    gltfpack -cc -i $MODELS/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb -o 模型/packed.glb
    grep -q EXT_meshopt_compression 模型/packed.glb
    grep -q KHR_draco_mesh_compression 模型/2CylinderEngine.gltf
    local model
    for model in box.obj box.fbx BoxTextured.gltf packed.glb 2CylinderEngine.gltf; do
        same_as_native "mesh = '模型/$model', fill(vec4(normal * 0.5 + 0.5, 1))"
    done
}

test_a_models_own_textures() {
    mkdir 模型
    convert -size 2x2 xc:red -define webp:lossless=true 模型/赤.webp
    printf '%s\n' 'mtllib 板.mtl' 'usemtl paint' 'v '{'-1 -1','1 -1','1 1','-1 1'}' 0' 'vt 0 0' \
        'f 1/1 2/1 3/1 4/1' >模型/板.obj
    printf '%s\n' 'newmtl paint' 'Kd 1 1 1' 'map_Kd C:\作者\赤.webp' >模型/板.mtl
    cp $MODELS/glTF2/BoxTextured-glTF/BoxTextured0.bin 模型
    sed 's/CesiumLogoFlat.png/赤.webp/' $MODELS/glTF2/BoxTextured-glTF/BoxTextured.gltf >模型/箱.gltf
    local model
    for model in 板.obj 箱.gltf; do
        same_as_native "mesh = '模型/$model', original {}"
        equal "$(pixel 出力/a.png 48 48)" '255 0 0 255'
    done
}

run_tests
