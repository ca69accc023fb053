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

# `same_ink FONT FONT [TEXT]` wants some ink, and as much in one font as in the other.
same_ink() {
    local first
    first=$(ink "$1" "${@:3}")
    ((first > 0)) || die "no ink from $1"
    equal "$(ink "${@:2}")" "$first"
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

# Linking fails if the program needs any library but C's.
test_a_c_program_draws_a_baked_font_with_the_core_alone() {
    local sanitizers build=${SUMI_NATIVE:-$BUILD_DIR}
    sanitizers=$(sed -n 's/^SUMI_SANITIZE:STRING=//p' "$build/CMakeCache.txt")
    sumi font "$SAMPLE" --chars VO --name my-sample --c -o .
    cat >program.c <<'END'
#include "my-sample.h"
#include <stdio.h>
int main(void)
{
    static uint8_t rgba[64 * 64 * 4];
    sumi_surface *s = sumi_surface_create();
    sumi_text_desc text = {"VO", .style = {sumi_font_baked(s, &font_my_sample), sumi_number(s, 1)}};
    sumi_add_layer(s, sumi_fill(s, sumi_text(s, &text), sumi_color(s, "white")));
    bool ok = sumi_render(s, &(sumi_render_desc){0}, &(sumi_pixels){rgba, 64, 64}, NULL);
    sumi_surface_destroy(s);
    return !(ok && fwrite(rgba, sizeof rgba, 1, stdout));
}
END
    cc -I"$SOURCE_DIR/include" program.c ${sanitizers:+"-fsanitize=$sanitizers"} \
        "$build/libsumi_internal.a" -lm -pthread
    sumi font "$SAMPLE" --chars VO -o .
    surface 'text { "VO", font = font.baked { "sample.json" }, size = 1 }:fill "white"'
    sumi render s.lua -o - --size 64x64 >expected
    ./a.out | cmp - expected
}

test_failures_write_nothing() {
    printf '\x82\xa0' >sjis.txt
    refuses 1 'no glyph for U+3042' sumi font "$SAMPLE" --chars あ -o out
    refuses 1 'not UTF-8' sumi font "$SAMPLE" --chars-from sjis.txt -o out
    # Windows' arguments are Unicode from the start.
    on_windows || refuses 1 'not valid UTF-8' sumi font "$SAMPLE" --chars "$(cat sjis.txt)" -o out
    refuses 1 'No such file' sumi font none.ttf -o out
    refuses 1 "no family 'Zzyzx'" sumi font Zzyzx -o out
    refuses 2 'jis1' sumi font "$SAMPLE" --charset jis9 -o out
    refuses 2 'for a family' sumi font "$SAMPLE" --weight 700 -o out
    equal "$(listing .)" sjis.txt
}

test_axes_and_fallbacks_from_lua() {
    same_ink 'font.system { "Inter", axes = { wght = 812.5 } }' \
        'font.system { "Inter", axes = "wght=812.5" }'
    local regular
    regular=$(ink 'font.system { "Inter" }')
    (($(ink 'font.system { "Inter", axes = { wght = 800 } }') > regular))
    cp "$SAMPLE" .
    same_ink 'font.file { "sample.woff", fallback = { font.system { "DejaVu Sans" } } }' \
        'font.file { "sample.woff", fallback = font.system { "DejaVu Sans" } }' é
    surface 'text { "a", size = 1, font = font.system { "Inter", axes = { weight = 1 } } }:fill "red"'
    refuses 1 'four-letter tags' sumi render s.lua -o a.png
}

test_an_options_text_may_look_like_a_call_for_help() {
    sumi font "$SAMPLE" --chars O --name --help -o out
    equal "$(listing out)" '--help.json --help.png'
    sumi font 'DejaVu Sans' --chars -h --name two -o out
    equal "$(code_points out/two.json)" '32 45 104'
    contains "$(sumi font "$SAMPLE" --chars O -h)" --chars-from
    contains "$(sumi font "$SAMPLE" --charset -h)" --chars-from
}

# Inter comes in two files that fit equally well, and whose outlines differ a little.
test_a_family_gives_the_same_font_from_any_folder() {
    local folder
    surface "text { 'Weight', size = 0.5, font = font.system 'Inter' }:fill 'red'"
    for folder in a fonts installed 書体 Library; do
        mkdir $folder
        cp /usr/share/fonts/truetype/inter-vf/Inter{,-roman}.var.ttf $folder
        echo "<fontconfig><dir>$PWD/$folder</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >fonts.conf
        FONTCONFIG_FILE=$PWD/fonts.conf sumi render s.lua -o $folder.png --size 256x256
    done
    surface "text { 'Weight', size = 0.5, font = font.file 'a/Inter-roman.var.ttf' }:fill 'red'"
    sumi render s.lua -o file.png --size 256x256
    for folder in a fonts installed 書体 Library; do cmp file.png $folder.png; done
}

run_tests
