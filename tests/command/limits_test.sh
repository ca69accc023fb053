#!/usr/bin/env bash
# Past each limit of docs/limits.md the refusal is clear, and comes within a cap on time and memory.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

# `past_limit TEXT SCRIPT [ARGUMENT...]`. The cap is on the processor's time, which others' work on
# the machine does not use up.
past_limit() {
    echo "$2" >s.lua
    refuses 1 "$1" prlimit --as=$((2 << 30)) --cpu=10 sumi render s.lua -o a.png --threads 1 "${@:3}"
    test ! -e a.png
}

test_an_endless_loop() {
    past_limit 's.lua:1: ' 'while true do end'
}

test_runaway_memory() {
    past_limit memory 'local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1 << 16) .. i end'
}

test_too_many_layers() {
    past_limit 200000 'local g = circle { radius = 0.1 }:fill "red"
        for _ = 1, 18 do g = group { g, g } end return surface { g }'
    past_limit 8000000 'local s = circle { radius = 0.1 }
        for _ = 1, 40 do s = union(s, s:move(0.1, 0)) end return surface { s:fill "red" }'
}

test_a_graph_too_deep() {
    past_limit 2000 'local x = time for _ = 1, 1e6 do x = sin(x) end return surface { fill(rgba(x, 0, 0)) }'
}

test_nesting_too_deep() {
    past_limit 256 'local s = circle { radius = 1 }
        for _ = 1, 1e6 do s = s:outline(0.1) end return surface { s:fill "red" }'
}

test_too_many_sides() {
    past_limit 65536 'return surface { polygon { sides = 1e9, radius = 1 }:fill "red" }'
}

test_a_string_too_long() {
    past_limit limit 'return surface { text { ("a"):rep(1 << 21), size = 0.1 }:fill "red" }'
}

test_an_image_too_large() {
    printf '\0\0\2\0\0\0\0\0\0\0\0\0\377\377\377\377\40\10' >huge.tga
    past_limit 16384 'return surface { image { "huge.tga" } }'
    truncate -s 2G huge.png
    past_limit '1024 MiB' 'return surface { image { "huge.png" } }'
}

peak_kilobytes() {
    { command time -f %M sumi render s.lua --size 320x180 --threads 2 "$@" >/dev/null; } 2>&1
}

# Kept in memory, the longer run's frames would take 70 MB more.
test_memory_does_not_grow_with_the_frames() {
    surface 'circle { radius = 0.3 }:orbit(0.5, time):fill "gold"'
    local out short long
    for out in - 'f%d.png' a.gif; do
        short=$(peak_kilobytes -o "$out" --duration 1)
        long=$(peak_kilobytes -o "$out" --duration 11)
        ((long < short + 10000)) || die "$out: $short kB, then $long kB"
    done
}

# The surface has a megabyte of pixels, and its export nearly as much.
test_memory_does_not_grow_with_the_saves() {
    convert -size 512x512 -seed 1 xc: +noise Random -depth 8 noise.png
    surface 'image { "noise.png" }'
    mkfifo messages
    sumi export s.lua --to glsl -o out --watch 2>messages &
    job=$!
    trap 'kill "$job"' EXIT
    local sizes=()
    while ((${#sizes[@]} < 16)) && read -r -t 30; do
        [[ $REPLY == *'up to date'* ]] || continue
        sizes+=("$(awk '/VmHWM/ { print $2 }' "/proc/$job/status")")
        touch s.lua
    done <messages
    equal "${#sizes[@]}" 16
    ((sizes[15] < sizes[3] + 3000)) || die "kB after each save: ${sizes[*]}"
}

run_tests
