#!/usr/bin/env bash
# sumi render --bake: channels, heights and UV tiles.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

# A square whose left half is red metal, and 2 mm high.
HALF='smoothness = 0.2, lit = true, fill "blue",
    rect { size = { 1, 4 } }:move(-0.5, 0):fill("red")
        :material { metallic = 1, smoothness = 0.8, emission = 1, height = 0.002 }'

# Two squares side by side, in the UV tiles 1001 and 1012.
two_tiles() {
    printf '%s\n' 'v -1 0 0' 'v 0 0 0' 'v 0 1 0' 'v -1 1 0' 'v 1 0 0' 'v 1 1 0' \
        'vt 0 0' 'vt 1.001 0' 'vt 1.001 1' 'vt 0 1' 'vt 1.1 1.1' 'vt 1.9 1.1' 'vt 1.9 1.9' 'vt 1.1 1.9' \
        'f 1/1 2/2 3/3 4/4' 'f 2/5 5/6 6/7 3/8' >tiles.obj
}

# `level FILE X` prints a 16-bit grey of the second row.
level() {
    convert - -crop "1x1+$2+1" -depth 16 -endian LSB gray:- <"$1" | od -An -tu2 | xargs
}

test_each_channel_is_a_picture() {
    surface "$HALF"
    while read -r channel expected; do
        sumi render s.lua --mesh quad --bake --channel "$channel" --size 8x8 -o a.png
        equal "$channel $(pixel a.png 1 1), $(pixel a.png 6 1)" "$channel $expected"
    done <<EOF
color 255 0 0 255, 0 0 255 255
normal 128 128 255 255, 128 128 255 255
metallic 255 255 255 255, 0 0 0 255
smoothness 204 204 204 255, 51 51 51 255
emission 255 0 0 255, 0 0 0 255
EOF
}

test_color_leaves_out_the_emission_that_a_plain_bake_adds() {
    surface 'emission = fill "red", fill "blue"'
    sumi render s.lua --mesh quad --bake --size 2x2 -o both.png
    sumi render s.lua --mesh quad --bake --channel color --size 2x2 -o color.png
    equal "$(pixel both.png), $(pixel color.png)" '255 0 255 255, 0 0 255 255'
}

test_heights_have_16_bits_about_mid_grey_and_their_range_is_printed() {
    surface 'fill("red"):material { height = 0.003 * step(0.25, uv.x) - 0.004 * step(0.75, uv.x) }'
    equal "$(sumi render s.lua --mesh quad --bake --channel height --size 8x8 -o h.png | tr -d '\r')" \
        'h.png: black is -0.003 m, and white is 0.003 m'
    equal "$(identify -format '%z %[colorspace]' h.png)" '16 Gray'
    equal "$(level h.png 0) $(level h.png 3) $(level h.png 7)" "32768 65535 $((32768 - 32767 / 3))"
}

test_each_uv_tile_gets_a_file() {
    two_tiles
    surface 'loop = 1, fill(rgba(step(0, position.x), time * 2, 0))'
    exits 0 sumi render s.lua --mesh tiles.obj --bake --size 8x8 -o 'out/map.<UDIM>.png'
    equal "$said$(listing out)" 'map.1001.png map.1012.png'
    equal "$(pixel out/map.1001.png 4 4), $(pixel out/map.1012.png 4 4)" '0 0 0 255, 255 0 0 255'
    sumi render s.lua --mesh tiles.obj --bake --size 8x8 --fps 2 -o 'film/<UDIM>-%d.png'
    equal "$(listing film)" '1001-0.png 1001-1.png 1012-0.png 1012-1.png'
    equal "$(pixel film/1012-1.png 4 4)" '255 255 0 255'
}

test_tiles_in_one_picture_get_a_note() {
    two_tiles
    surface 'fill "red"'
    notes "lie in 2 tiles" sumi render s.lua --mesh tiles.obj --bake --size 8x8 -o map.png
    for mesh in quad plane cube sphere cylinder torus; do
        exits 0 sumi render s.lua --mesh $mesh --bake --size 8x8 -o map.png
        equal "$said" ''
    done
}

test_tiles_share_a_range_of_heights_and_rows_do_not() {
    two_tiles
    surface 'fill("red"):material { height = param.number("h", 0) * (1 + 3 * step(0, position.x)) }'
    printf 'h\n0.25\n0.5\n' >rows.csv
    sumi render s.lua --mesh tiles.obj --bake --channel height --size 8x8 --data rows.csv \
        -o '{index}.<UDIM>.png' >ranges
    contains "$(cat ranges)" '1.<UDIM>.png: black is -1 m'
    contains "$(cat ranges)" '2.<UDIM>.png: black is -2 m'
    for row in 1 2; do
        equal "$(level $row.1001.png 4) $(level $row.1012.png 4)" '40960 65535'
    done
}

test_what_cannot_be_baked_is_refused() {
    two_tiles
    sed 's/^vt 0 0/vt -0.5 0/' tiles.obj >left.obj
    surface 'fill "red"'
    refuses 2 'color, normal, metallic' sumi render s.lua --bake --channel roughness -o a.png
    refuses 2 'needs a .png' sumi render s.lua --mesh quad --bake --channel height -o a.jpg
    refuses 1 'can only be baked' sumi render s.lua --mesh quad --channel height -o a.png
    refuses 2 'needs --bake' sumi render s.lua --mesh quad -o '<UDIM>.png'
    refuses 2 '.png or .jpg' sumi render s.lua --mesh quad --bake -o '<UDIM>.gif'
    refuses 1 'no UDIM tiles' sumi render s.lua --mesh left.obj --bake -o '<UDIM>.png'
    equal "$(listing .)" 'left.obj s.lua tiles.obj'
}

test_a_model_needs_bake_a_mesh_and_room_for_its_uvs() {
    surface 'fill "red", circle { radius = 0.5 }:fill "blue"'
    surface 'fill(position + 0.5)' solid.lua
    grep '^v ' <(two_tiles && cat tiles.obj) >bare.obj && echo 'f 1 2 3' >>bare.obj
    refuses 2 'needs --bake' sumi render s.lua --mesh quad -o a.glb
    refuses 2 'gets every channel' sumi render s.lua --mesh quad --bake --channel normal -o a.glb
    refuses 1 'needs a mesh' sumi render s.lua --bake -o a.glb
    refuses 1 'has no UVs' sumi render s.lua --mesh bare.obj --bake --size 8x8 -o a.glb
    refuses 1 'give a larger size' sumi render solid.lua --mesh cube --bake --size 4x4 -o a.glb
    equal "$(listing .)" 'bare.obj s.lua solid.lua tiles.obj'
}

test_a_model_does_not_replace_the_one_that_it_is_baked_from() {
    surface 'fill "red"'
    sumi render s.lua --mesh cube --bake --size 8x8 -o a.glb
    cp a.glb before.glb
    exits 1 sumi render s.lua --mesh a.glb --bake --size 16x16 -o a.glb
    cmp a.glb before.glb
}

test_rows_say_once_that_a_model_gets_new_uvs() {
    surface 'fill(position * param.number("k", 1) + 0.5)'
    printf 'k\n1\n0.5\n' >rows.csv
    notes 'gets new ones' sumi render s.lua --mesh cube --bake --size 32x32 --data rows.csv -o 'out/{index}.glb'
    equal "$(listing out)" '1.glb 2.glb'
}

run_tests
