#!/usr/bin/env bash
# sumi render --gpu follows the frames and the rows, as the CPU does.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

test_frames_and_rows_reach_the_gpu() {
    surface 'loop = 0.4, fill(rgba(time, param.number("green", 0), 0))'
    printf 'green\n0.2\n1\n' >a.csv
    equal "$(sumi render s.lua --gpu --data a.csv -o - --size 1x1 --fps 5 | bytes)" \
        '0 51 0 255 51 51 0 255 0 255 0 255 51 255 0 255'
}

test_each_run_of_the_script_reaches_the_gpu() {
    convert -size 1x1 xc:'#00003300' PNG32:a.png
    surface 'fill(rgba(param.plain("red", 0), 0, sample(param.image("map", "a.png", { data = true }), uv).b))'
    printf 'red\n0.2\n1\n' >a.csv
    equal "$(sumi render s.lua --gpu --data a.csv -o - --size 1x1 | bytes)" '51 0 51 255 255 0 51 255'
}

run_tests
