#!/usr/bin/env bash
# sumi font, and the fonts that a surface's file can name.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

SAMPLE=$SOURCE_DIR/tests/fonts/fixtures/sample.woff

code_points() {
    grep -o '"unicode":[0-9]*' "$1" | cut -d: -f2 | xargs
}

# `ink FONT [TEXT]` prints how many pixels of that text are more than half covered.
ink() {
    surface "text { '${2:-I}', font = $1, size = 1 }:fill 'white'"
    sumi render s.lua -o - --size 200x200 | od -An -v -tu1 -w4 | awk '$4 > 127' | wc -l
}

test_a_baked_font_draws() {
    sumi font "$SAMPLE" --chars O+O -o out
    equal "$(listing out)" 'sample.json sample.png'
    equal "$(code_points out/sample.json)" '32 43 79'
    equal "$(ink 'font.baked { "out/sample.json" }' O)" $((80 * 80 - 40 * 40))
}

test_characters_come_from_text_files_and_sets() {
    printf '\xef\xbb\xbfV\r\n\tH\r\n' >chars.txt
    sumi font "$SAMPLE" --chars O --chars-from chars.txt --name 'a b' -o .
    equal "$(code_points 'a b.json')" '32 72 79 86'
    sumi font 'DejaVu Sans' --charset ascii --chars é --resolution 16 --range 2 -o .
    equal "$(code_points 'DejaVu Sans.json' | wc -w)" 96
    contains "$(cat 'DejaVu Sans.json')" '"distanceRange":2.0,"distanceRangeMiddle":0.0,"size":16.0'
}

test_failures_write_nothing() {
    printf '\x82\xa0' >sjis.txt
    refuses 1 'no glyph for U+3042' sumi font "$SAMPLE" --chars あ -o out
    refuses 1 'not UTF-8' sumi font "$SAMPLE" --chars-from sjis.txt -o out
    refuses 1 'not valid UTF-8' sumi font "$SAMPLE" --chars "$(cat sjis.txt)" -o out
    refuses 1 'No such file' sumi font none.ttf -o out
    refuses 1 "no family 'Zzyzx'" sumi font Zzyzx -o out
    refuses 2 'jis1' sumi font "$SAMPLE" --charset jis9 -o out
    refuses 2 'for a family' sumi font "$SAMPLE" --weight 700 -o out
    equal "$(listing .)" sjis.txt
}

test_axes_and_fallbacks_from_lua() {
    equal "$(ink 'font.system { "Inter", axes = { wght = 812.5 } }')" \
        "$(ink 'font.system { "Inter", axes = "wght=812.5" }')"
    (($(ink 'font.system { "Inter", axes = { wght = 800 } }') > $(ink 'font.system { "Inter" }')))
    cp "$SAMPLE" .
    equal "$(ink 'font.file { "sample.woff", fallback = { font.system { "DejaVu Sans" } } }' é)" \
        "$(ink 'font.file { "sample.woff", fallback = font.system { "DejaVu Sans" } }' é)"
    surface 'text { "a", size = 1, font = font.system { "Inter", axes = { weight = 1 } } }:fill "red"'
    refuses 1 'four-letter tags' sumi render s.lua -o a.png
}

run_tests
