#!/usr/bin/env bash
# An image that holds data is read as it is, however it comes.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

PROFILE=/usr/share/color/icc/ghostscript/a98.icc

# `flat FILE R G B A` writes those very bytes, with a profile that would change them.
flat() {
    convert -size 4x4 "xc:$(printf '#%02x%02x%02x%02x' "${@:2}")" -strip -depth 8 "PNG32:$1"
    exiftool -q -overwrite_original "-icc_profile<=$PROFILE" "$1"
}

# The first three channels in one pixel, and the fourth in the next.
write_reader() {
    echo "local texel = sample(param.image('map', 'a.png', { data = ${2:-true} }), uv * 9)
        return surface { $1 fill(choose(lt(uv.x, 0.5), texel.rgb, texel.aaa)) }" >s.lua
}

numbers() {
    sumi render s.lua -o - --size 2x1 "$@" | od -An -v -tu1 -w8 | awk '{ print $1, $2, $3, $5 }' | xargs
}

test_its_numbers_are_as_in_the_file() {
    flat a.png 201 99 37 0
    flat b.png 13 180 250 3
    local settings
    for settings in '' 'blend = "linear",' 'param.plain("row", 0) > 9 and fill "red",'; do
        write_reader "$settings"
        equal "$(numbers)" '201 99 37 0'
        equal "$(numbers --set map=b.png)" '13 180 250 3'
        printf '%s\n' row,map 1,b.png 2, 3,b.png >a.csv
        equal "$(numbers --data a.csv 2>/dev/null)" '13 180 250 3 201 99 37 0 13 180 250 3'
    done
}

test_the_same_file_as_colour_follows_its_profile() {
    flat a.png 201 99 37 255
    write_reader '' false
    local converted
    converted=$(numbers)
    [[ $converted != '201 99 37 255' ]] || die "the profile was ignored"
    write_reader 'image "a.png",'
    equal "$(numbers)" '201 99 37 255'
}

test_as_a_layer_it_has_straight_alpha() {
    flat a.png 200 100 0 51
    surface 'fill "black", image { param.image("map", "a.png", { data = true }) }'
    equal "$(numbers)" '40 20 0 40'
}

test_unity_gets_a_linear_texture_with_straight_mipmaps() {
    flat a.png 1 2 3 0
    write_reader ''
    sumi export s.lua --to unity -o out 2>/dev/null
    contains "$(<out/s.map.asset)" 'm_ColorSpace: 0'
    contains "$(<out/s.map.asset)" "_typelessdata: $(printf '01020300%.0s' {1..21})"
}

run_tests
