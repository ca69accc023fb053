#!/usr/bin/env bash
# The name plates of examples/jobs, from their sheet.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

JOBS=$SOURCE_DIR/examples/jobs

# `ink FILE` sets left, top, width and height to the box of the name's near-black pixels.
ink() {
    local box
    box=$(convert "$1" -background white -flatten -colorspace Gray -threshold 25% -format %@ info:)
    IFS='x+' read -r width height left top <<<"$box"
}

# The name has 6.7 units of 128 pixels, from x = 102 to 960, and an em of 118 pixels.
test_long_names_shrink_and_short_ones_keep_their_size() {
    sumi render "$JOBS/plate.lua" --data "$JOBS/plates.csv" --size 1024x256 -o '{id}.png'
    equal "$(listing .)" '001.png 002.png 003.png 004.png 005.png 006.png'
    ink 001.png
    between 105 "$height" 118
    ink 005.png
    between 102 "$left" 110
    between 950 $((left + width)) 960
    between 30 "$height" 40
}

# The name has 1.7 units of 512 pixels, from y = 97 to 968.
test_the_vertical_plate() {
    sumi render "$JOBS/plate-vertical.lua" --data "$JOBS/plates.csv" --size 256x1024 -o '{id}.png'
    ink 005.png
    between 97 "$top" 105
    between 958 $((top + height)) 968
    between 30 "$width" 40
}

test_rare_kanji_keep_their_own_forms() {
    printf '%s\n' name 吉 𠮷 高 髙 崎 﨑 葛 $'葛\xf3\xa0\x84\x80' >names.csv
    sumi render "$JOBS/plate.lua" --data names.csv --size 256x64 -o '{index}.png'
    equal "$(md5sum ./*.png | cut -c-32 | sort -u | wc -l)" 8
}

# The last row is drawn with the glyphs of all the others in the atlas, and must not show it.
test_five_hundred_plates() {
    printf '%s\n' name {東,西,南,北,上,下,中,大,小,新}{山,川,海,森,空,雲,星,月,花,雪}の見本{一,二,三,四,五} >names.csv
    sumi render "$JOBS/plate.lua" --data names.csv --size 128x32 -o 'out/{name}.png'
    equal "$(md5sum out/* | cut -c-32 | sort -u | wc -l)" 500
    sumi render "$JOBS/plate.lua" --set name=新雪の見本五 --size 128x32 -o alone.png
    cmp alone.png out/新雪の見本五.png
}

run_tests
