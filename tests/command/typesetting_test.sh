#!/usr/bin/env bash
# The lower thirds, the cards and the notice of examples/jobs.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

JOBS=$SOURCE_DIR/examples/jobs

# `box FILE CROP THRESHOLD [OPTION...]` sets left, top, width and height to the box of the pixels
# in a part of a picture that are darker than the threshold, once the options have been applied.
box() {
    local found
    found=$(convert "$1" -crop "$2" +repage "${@:4}" -colorspace Gray -threshold "$3" \
        -bordercolor white -border 1 -format %@ info:)
    IFS='x+' read -r width height left top <<<"$found"
    left=$((left - 1)) top=$((top - 1))
}

# The plate starts at x = 20, and has 6 pixels of margin round a name of at most 261.
test_each_of_thirty_plates_fits_its_name() {
    sumi render "$JOBS/lower-third.lua" --data "$JOBS/lower-thirds.csv" --size 320x180 --time 2 \
        -o '{id}.png'
    local file plate widths=()
    for file in *.png; do
        box "$file" 300x1+20+130 50% -alpha extract -negate
        plate=$width
        box "$file" 298x24+22+129 70% -background white -flatten
        between 3 "$left" 7
        between 3 $((plate - 2 - left - width)) 9
        widths+=("$plate")
    done
    equal "${#widths[@]}" 30
    between 272 "${widths[24]}" 275
    between 25 "${widths[9]}" 45
}

# The alphas of a pixel near each end of the name's plate, and of one over it, in each frame.
alphas() {
    ffmpeg -v error "${@:2}" -i "$1" -vf alphaextract -f rawvideo -pix_fmt gray - | bytes |
        awk '{ for (f = 0; f < NF; f += 64 * 36)
                   printf "%d%d%d ", ($(f + 1798) > 200), ($(f + 1818) > 200), ($(f + 6) > 9) }'
}

test_the_plates_slide_in_as_videos_with_alpha() {
    sumi render "$JOBS/lower-third.lua" --data "$JOBS/lower-thirds.csv" --size 64x36 --fps 4 \
        --duration 1.5 -o '{id}.mov'
    equal "$(md5sum ./*.mov | cut -c-32 | sort -u | wc -l)" 30
    equal "$(alphas 01.mov)" '000 100 110 110 110 110 '
}

# The rules have 1.12 by 0.5 units of 210 pixels, from (32, 262). Their frame is 10 pixels larger.
test_rules_of_any_length_stay_in_their_box() {
    sumi render "$JOBS/card.lua" --data "$JOBS/cards.csv" --size 300x420 -o '{id}.png'
    equal "$(listing .)" 'drake.png golem.png newt.png sphinx.png'
    local name
    for name in newt golem drake sphinx; do
        box "$name.png" 252x118+24+258 75% -alpha off
        between 7 "$left" 10
        between 4 "$top" 60
        between 30 $((left + width)) 245
        between 50 $((top + height)) 110
    done
    between 242 $((left + width)) 245
    between 90 "$height" 106
}

# The body has 1.7 by 1.6 units of 200 pixels, from (92, 40). Ruby may lie 12 pixels to its right.
test_a_long_notice_shrinks_to_its_page() {
    sumi render "$JOBS/notice.lua" --size 560x400 -o long.png \
        --set "body=$(printf '<ruby=あき>秋</ruby>の「<dots>祭り</dots>」は12日です。%.0s' {1..30})"
    box long.png 390x360+72+20 60% -alpha off
    between 19 "$left" 40
    between 340 $((left + width)) 372
    between 19 "$top" 24
    between 335 $((top + height)) 341
}

# At half a second the first seven characters show, and the eighth in part. The plate is whole.
test_the_manuals_first_example() {
    awk '/^```$/ { exit } inside; /^```lua/ { inside = 1 }' "$SOURCE_DIR/docs/rich-text.md" >line.lua
    sumi render line.lua --size 800x200 --time 0.5 -o line.png
    box line.png 800x200+0+0 50% -alpha extract -negate
    between 397 "$width" 402
    box line.png 800x200+0+0 70% -background black -flatten -negate
    between 50 "$left" 53
    between 283 $((left + width)) 290
}

test_bounds_stay_live_in_a_materials_channel() {
    surface 'lit = true, fill "teal", metallic = bounds(text { param.text("t", "a"), size = 1 }).count'
    exits 0 sumi export s.lua --to web -o out
    contains "$said" 'texture live_tables'
}

run_tests
