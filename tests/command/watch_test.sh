#!/usr/bin/env bash
# sumi export --watch.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

# `watch TARGET [OPTION...]` exports s.lua into out, and leaves the process's id in $job.
watch() {
    mkfifo messages
    set -m # or a job in the background would ignore SIGINT
    sumi export s.lua --watch -o out --to "$@" 2>messages &
    job=$!
    set +m
    trap 'kill "$job" 2>/dev/null || true' EXIT
    exec 3<messages
}

# Waits for a message with that text. No export may end before it.
hears() {
    local line heard=
    while read -r -t 30 -u 3 line; do
        [[ $line != *"$1"* ]] || return 0
        [[ $line != *'up to date'* ]] || die "got '$line' before '$1'"
        heard=$line
    done
    die "never heard '$1'; last: $heard"
}

# Saves the standard input as many editors do.
save_by_rename() {
    cat >saving
    mv saving "$1"
}

# `paint COLOUR FILE` saves a small image.
paint() {
    convert -size 4x4 "xc:$1" png:- | save_by_rename "$2"
}

# What changes whenever one of the files is written.
stamps() {
    stat -c '%n %i %z' "$@"
}

test_a_save_touches_only_what_changed() {
    paint red logo.png
    echo 'return 0.125' >size.lua
    surface 'stamp { "logo.png", size = require "size" }'
    sumi export s.lua --to unity -o out 2>/dev/null
    local before
    before=$(stamps out/*)
    watch unity
    hears ' 0 written, 0 removed'
    equal "$(stamps out/*)" "$before"

    echo 'guid: from Unity' | tee -a out/s.shader.meta >>out/s.logo.png.meta
    before=$(stamps out/*.meta out/*.shader)
    paint blue logo.png
    hears ' 1 written, 0 removed'
    equal "$(pixel out/s.logo.png) $(stamps out/*.meta out/*.shader)" "0 0 255 255 $before"

    before=$(stamps out/*.meta out/*.png)
    echo 'return 0.375' >size.lua
    hears 'up to date'
    equal "$(stamps out/*.meta out/*.png)" "$before"
    sumi export s.lua --to unity -o fresh 2>/dev/null
    diff -r -x '*.meta' fresh out

    rm out/s.logo.png
    touch s.lua
    hears ' 1 written, 0 removed'
    diff -r -x '*.meta' fresh out
}

test_it_removes_only_its_own_files() {
    local name
    for name in a b c; do paint "#${name}00" "$name.png"; done
    surface 'stamp { "a.png", size = 3 }, stamp { "b.png", size = 2 },
        stamp { "c.png", size = 1 }'
    mkdir out && echo mine >out/s_mine.png
    watch glsl
    hears ' 4 written'
    echo edited >out/s_b.png
    surface 'image { "out/s_c.png" }'
    hears "'out/s_b.png', but it was edited"
    hears ' 2 written, 1 removed'
    equal "$(listing out)" 's.glsl s_b.png s_c.png s_mine.png s_s_c.png'
}

test_an_error_leaves_the_last_good_export() {
    echo 'return surface {' >s.lua
    watch glsl
    hears 's.lua:2'
    [[ ! -e out ]] || die "a folder was made"
    surface 'fill "red"'
    hears ' 1 written'
    local before
    surface 'require "later"'
    hears later
    echo 'return image { "later.png" }' >later.lua
    hears later.png
    mv s.lua away.lua
    hears s.lua
    mv away.lua s.lua
    hears later.png
    chmod a-w out/s.glsl
    before=$(stamps out/*)
    paint red later.png
    hears read-only
    equal "$(listing out) $(stamps out/*)" "s.glsl $before"
    chmod u+w out/s.glsl
    touch s.lua
    hears ' 2 written'
}

test_it_follows_fonts_models_and_images_that_are_set() {
    local fonts=/usr/share/fonts/truetype/dejavu before
    cp $fonts/DejaVuSans.ttf a.ttf
    paint blue first.png
    surface 'mesh = "a.obj", text { "a", size = 1, font = font.file "a.ttf" }:fill "red",
        stamp { param.image("art", "first.png"), size = 1 }'
    watch web --set art=art.png
    hears art.png
    paint red art.png
    hears a.obj
    printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n' |
        save_by_rename a.obj
    hears 'up to date'

    before=$(cat out/* | cksum)
    sed -i 's/v 1 0 0/v 3 0 1/' a.obj
    hears 'up to date'
    [[ $(cat out/* | cksum) != "$before" ]] || die "the model was not followed"
    before=$(cat out/* | cksum)
    save_by_rename a.ttf <$fonts/DejaVuSerif.ttf
    hears 'up to date'
    [[ $(cat out/* | cksum) != "$before" ]] || die "the font was not followed"
}

# The script prints more than a pipe holds, and so waits in the middle until that is read.
test_a_save_during_an_export_is_not_missed() {
    echo 'return 0.125' >size.lua
    echo 'local size = require "size"
        print "has read it"
        for _ = 1, 200 do print(("."):rep(1000)) end
        return surface { circle { radius = size }:fill "red" }' >s.lua
    watch glsl
    local size
    for size in 0.375 0.625; do # before it is watched, and after
        hears 'has read it'
        sleep 0.05 # a file's time may lag by a tick of the system's clock
        echo "return $size" | save_by_rename size.lua
        hears 'up to date'
    done
    hears 'up to date'
    contains "$(cat out/s.glsl)" 0.625
}

test_ctrl_c() {
    surface 'fill "red"'
    watch glsl
    hears 'up to date'
    local status=0
    kill -s INT "$job"
    wait "$job" || status=$?
    ended_by INT "$status"
    equal "$(listing out) $(cat <&3)" 's.glsl '
}

test_wrong_usage() {
    refuses 1 s.lua sumi export s.lua --to glsl -o out --watch
    refuses 2 '-o DIR' sumi export s.lua --to glsl --costs --watch
    refuses 2 --watch sumi export --library glsl --watch
}

run_tests
