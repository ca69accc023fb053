#!/usr/bin/env bash
# sumi export.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

test_an_export_touches_only_its_own_files_and_sizes_its_textures() {
    convert -size 32x16 xc:red logo.png
    surface 'stamp { "logo.png", size = param.number("size", 1) }' 看板.lua
    mkdir out && echo mine >out/notes.txt
    exits 0 sumi export 看板.lua --to glsl -o out --set size=0.25
    contains "$said" "32 x 16"
    equal "$(listing out)" "notes.txt 看板.glsl 看板_logo.png"
    equal "$(cat out/notes.txt)" mine
    contains "$(cat out/看板.glsl)" "uniform float size; // = 0.25"
}

test_costs_are_listed_by_layer_without_writing() {
    printf 'return surface {\n  circle { radius = 0.1 }:fill "red",\n  text { "dear", size = 0.8 }:fill "white",\n}\n' >s.lua
    exits 0 sumi export s.lua --to glsl -o out
    contains "$said" "the dearest layer is text (s.lua:3)"
    rm -r out
    sumi export s.lua --to unity --costs >costs.txt 2>/dev/null
    contains "$(sed -n 2p costs.txt)" "text (s.lua:3)"
    contains "$(sed -n 3p costs.txt)" "circle (s.lua:2)"
    equal "$(listing .)" "costs.txt s.lua"
}

test_a_file_name_cannot_steer_the_terminal() {
    if on_windows; then return; fi # which has no such names
    surface 'circle { radius = 1 }:fill "red"' $'a\e[2J.lua'
    contains "$(sumi export $'a\e[2J.lua' --to glsl --costs 2>/dev/null)" '(a [2J.lua:1)'
}

test_a_refused_export_writes_nothing() {
    convert -size 4x4 xc:red logo.png
    surface 'image { "logo.png" }'
    refuses 1 "logo.png" sumi export s.lua --to twigl -o out
    [[ ! -e out ]] || die "a folder was left"
}

test_a_label_of_any_length_goes_to_every_target() {
    local label target
    label=$(printf 'word%.0s' {1..50})
    surface "circle { radius = param.choice('c', { '$label', 'b' }) }:fill 'red'"
    for target in unity unity-ui vrchat godot web three hlsl twigl; do
        exits 0 sumi export s.lua --to $target -o $target
    done
    contains "$(cat unity/s.shader)" "[Enum($label, 0, b, 1)]"
}

test_each_material_gets_a_file_that_no_disk_takes_for_another() {
    local name
    printf '%s\n' 'mtllib m.mtl' 'v 0 0 0' 'v 1 0 0' 'v 0 1 0' >m.obj
    for name in Ａ ａ Ｂ Ạ ạ Кузов кузов салон 2D ../up; do
        echo "newmtl $name" >>m.mtl
        printf '%s\n' "usemtl $name" 'f 1 2 3' >>m.obj
    done
    surface 'mesh = "m.obj", original {}'
    exits 0 sumi export s.lua --to godot -o out
    for name in Ａ ａ_2 Ｂ Ạ ạ_2 Кузов кузов_2 салон 2D_2 ___up; do
        contains "$(listing out)" "s.$name.tres"
    done
}

test_wrong_usage() {
    surface ''
    refuses 2 "--to" sumi export s.lua -o out
    contains "$(sumi help export)" 'Usage: sumi export FILE --to TARGET -o DIR'
    refuses 2 "FILE" sumi export --to glsl -o out
    refuses 2 "glsl" sumi export s.lua --to glls -o out
    refuses 2 "--library" sumi export s.lua --library glsl
}

test_the_library_goes_in_the_current_folder() {
    exits 0 sumi export --library hlsl
    contains "$(cat sumi.hlsl)" "float sumi_circle(float2 p, float radius)"
}

run_tests
