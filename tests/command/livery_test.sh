#!/usr/bin/env bash
# The racing livery of examples/jobs: where its paint lies, and where it must not.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

BARE='/decals:material/d'

# `draw NAME SED_SCRIPT [FLAG...]` draws the job, as edited, from above its bonnet to NAME.png.
draw() {
    [[ -d livery ]] || cp -r "$SOURCE_DIR/examples/jobs/livery" .
    sed "$2" "$SOURCE_DIR/examples/jobs/livery.lua" >"$1.lua"
    sumi render "$1.lua" --size 320x240 --camera 60,50,6 "${@:3}" -o "$1.png"
}

# `draw_mask NAME VALUE` draws the car white where that value is 1.
draw_mask() {
    draw "$1" "$BARE; s/, lit = true//; s/original {}/fill(vec3($2))/"
}

# `changed A B [MASK]` counts the pixels that differ, where the mask is wholly white.
changed() {
    convert "$1.png" "$2.png" -alpha off -compose difference -composite -threshold 1% \
        ${3:+\( "$3.png" -alpha off -threshold 99% \) -compose multiply -composite} \
        -format '%[fx:round(mean * w * h)]' info:
}

test_the_glass_is_left_alone() {
    draw bare "$BARE"
    draw_mask glass 'part "glass"'
    draw painted ''
    draw careless 's/:opacity(1 - part "glass")//'
    (($(changed bare painted) > 200))
    (($(changed bare careless glass) > 5))
    equal "$(changed bare painted glass)" 0
}

# The far mudguard's inner side looks towards this beam, from behind the near mudguard.
test_paint_from_one_side_does_not_reach_the_other() {
    local beam='s/^local decals = group {/local decals = on_side(fill "red", 1.3, 0.56, 0.4, 1) local unused = {/'
    draw bare "$BARE"
    draw_mask far 'lt(position.z, -0.3)'
    draw painted "$beam"
    draw careless "$beam; s/occlude = true/occlude = false/"
    (($(changed bare painted) > 50))
    (($(changed bare careless far) > 50))
    equal "$(changed bare painted far)" 0
}

test_the_number_and_the_name_are_live() {
    draw first ''
    draw number '' --set number=8
    draw name '' --set 'name=TEAM INK'
    (($(changed first number) > 20 && $(changed first name) > 20))
}

run_tests
