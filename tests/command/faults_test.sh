#!/usr/bin/env bash
# Bad input, awkward names and failed writes: one clear line, and no harm to an earlier output.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

MOVING='loop = 1, star { radius = 0.8 }:rotate(time):fill(rgba(uv.x, uv.y, fract(time)))'

# `bad_input TEXT ARGUMENT...` renders s.lua over an earlier picture.
bad_input() {
    echo earlier >out.png
    local before
    before=$(listing .)
    refuses 1 "$1" sumi render s.lua -o out.png "${@:2}"
    equal "$(<out.png) $(listing .)" "earlier $before"
}

test_a_faulty_script() {
    bad_input "'s.lua': No such file"
    printf '\nreturn surface { circle { radus = 1 }:fill "red" }' >s.lua
    bad_input 's.lua:2: '
    contains "$said" radius
    surface 'circle { radius = "big" }:fill "red"'
    bad_input 's.lua:1: '
    contains "$said" radius
    surface 'circle {'
    bad_input 's.lua:'
}

test_a_missing_or_damaged_image() {
    surface 'stamp { "logo.png", size = 1 }'
    bad_input "logo.png': No such file"
    contains "$said" 's.lua:1: '
    convert -size 64x64 gradient: whole.png
    head -c 200 whole.png >logo.png
    bad_input "logo.png': the image is damaged"
}

test_a_missing_or_damaged_model() {
    surface 'fill "red"'
    bad_input "ship.obj" --mesh ship.obj
    bad_input "cube" --mesh cueb
    echo 'glTF and then nothing' >ship.glb
    bad_input "ship.glb" --mesh ship.glb
}

test_a_bad_assignment() {
    surface 'fill(param.color("accent", "red")):opacity(param.number("fade", 1))'
    bad_input "'accent'" --set acent=red
    bad_input "'fade' needs a number such as 0.5, not '0,5'" --set fade=0,5
    bad_input "'accent': " --set accent=#12
}

test_files_elsewhere_need_allow() {
    mkdir project pictures
    convert -size 1x1 xc:red pictures/red.png
    cd project
    surface 'image { "../pictures/red.png" }'
    bad_input '--allow'
    equal "$(sumi render s.lua -o - --size 1x1 --allow ../pictures | bytes)" '255 0 0 255'
}

test_awkward_names_from_any_folder() {
    local folder='私の 作品 100%' name videos
    mkdir "$folder"
    convert -size 1x1 xc:red png:- >"$folder/-ロゴ %d.PNG"
    printf '\xef\xbb\xbfreturn surface {\r\n loop = 0.1, image { "-ロゴ %%d.PNG" } }\r\n' >"$folder/-A.LUA"
    (cd / && sumi render "$OLDPWD/$folder/-A.LUA" -o "$OLDPWD/$folder/a.PNG" --size 2x2)
    cd "$folder"
    equal "$(pixel a.PNG)" '255 0 0 255'
    # shellcheck disable=SC2016 # the dollar is part of a name
    on_windows && videos=('^pipe&1.mp4' '$(touch x);%PATH%.apng') || videos=('pipe:1.mp4' '$(touch x);".apng')
    for name in -a.png 100%.png 50%done.png '%s%n.png' '{name}.png' '%d/a.png' '-動 画%d.GIF' "${videos[@]}"; do
        sumi render --size 2x2 -o "$name" -- -A.LUA
        test -s "./$name"
    done
    test ! -e x
}

test_an_output_never_replaces_an_input() {
    convert -size 2x2 xc:red -write logo1.png logo.gif
    ln -s logo1.png link.png
    md5sum logo* >../sums
    surface 'loop = 0.1, image { "logo.gif" }, image { param.image("art", "logo1.png") }'
    local name
    for name in "$PWD/logo1.png" link.png logo%d.png logo.gif; do
        refuses 1 'it is an input' sumi render s.lua -o "$name" --size 2x2
    done
    surface 'image { param.image("art", "logo.gif") }'
    printf 'art\nlogo1.png\n' >a.csv
    refuses 1 'row 2: cannot write' sumi render s.lua --data a.csv -o 'logo{index}.png'
    md5sum --quiet --check ../sums
    equal "$(listing .)" 'a.csv link.png logo.gif logo1.png s.lua'
}

test_an_image_that_is_set_is_an_input_however_many_the_script_has() {
    convert -size 2x2 xc:red -write art.png base.png
    tee {1..520}.png <base.png >/dev/null
    tee {521..1030}.png <base.png >/dev/null
    echo 'for i = 1, 1030 do param.image("image " .. i, i .. ".png") end
          return surface { image { param.image("art", "base.png") } }' >s.lua
    refuses 1 'it is an input' sumi render s.lua --set art=art.png -o art.png --size 2x2
}

test_no_row_replaces_the_image_of_another() {
    convert -size 2x2 xc:red 1.png
    convert -size 2x2 xc:blue -write 9.png base.png
    md5sum ./*.png >../sums
    surface 'image { param.image("art", "base.png") }'
    printf '%s\n' id,art 9, 2, 3, 4,9.png 5,1.png >a.csv
    local flag
    for flag in --threads=1 --shard=1/2; do
        exits 1 sumi render s.lua --data a.csv -o '{id}.png' --size 2x2 "$flag"
        contains "$said" "row 2: cannot write '9.png': it is an input"
    done
    md5sum --quiet --check ../sums
    equal "$(pixel 4.png) $(pixel 5.png)" '0 0 255 255 255 0 0 255'
}

test_exports_and_baked_fonts_replace_no_input() {
    convert -size 2x2 xc:red s_art.png
    echo '{}' | tee ja.json >ja.h
    md5sum ./* >../sums
    surface 'image { param.image("art", "s_art.png") }'
    refuses 1 "s_art.png': it is an input" sumi export s.lua --to glsl -o .
    refuses 1 'it is an input' sumi font 'DejaVu Sans' --chars-from ja.json --name ja -o .
    refuses 1 'it is an input' sumi font 'DejaVu Sans' --chars-from ja.h --name ja --c -o .
    md5sum --quiet --check ../sums
    equal "$(listing .)" 'ja.h ja.json s.lua s_art.png'
}

test_a_place_that_cannot_be_written() {
    surface "$MOVING"
    mkdir folder.png
    touch file
    refuses 1 "'folder.png': it is a folder" sumi render s.lua -o folder.png
    echo earlier >locked.png
    chmod a-w locked.png
    refuses 1 "'locked.png': it is read-only" sumi render s.lua -o locked.png
    equal "$(<locked.png)" earlier
    refuses 1 "'file/a.gif': Not a directory" sumi render s.lua -o file/a.gif
    refuses 1 'No space left' bash -c 'sumi render s.lua -o - >/dev/full'
    refuses 1 'Broken pipe' bash -o pipefail -c 'sumi render s.lua -o - | true'
    printf 'c\nred\nblue\nlime\n' >a.csv
    surface 'fill(param.color("c", "red"))'
    refuses 1 'Broken pipe' bash -o pipefail -c 'sumi render s.lua --data a.csv -o - | true'
}

# A cap on the size of files fails a write as a full disk does.
test_a_full_disk() {
    surface "$MOVING"
    local name
    for name in a.png a%d.png a.jpg a.gif a.apng a.webp a.mp4 a.webm a.mov; do
        echo earlier >"${name/\%d/0}"
        refuses 1 "cannot write '${name/\%d/0}'" prlimit --fsize=1000 \
            sumi render s.lua -o "$name" --size 128x128 --fps 4
        equal "$(<"${name/\%d/0}")" earlier
        rm "${name/\%d/0}"
    done
    refuses 1 'cannot write' prlimit --fsize=1000 sumi render s.lua -o new/folder/a.png
    equal "$(listing .)" s.lua
}

# `interrupt SIGNAL OUT` stops an endless film once it has begun to write.
interrupt() {
    # Wine deadlocks if Ctrl-C comes while it starts a child, so there the stand-in must be running.
    local begun='.sumi-*'
    if on_windows && [[ $2 == *.mp4 ]]; then
        begun="$SUMI_RELAY/*.said"
        rm -f "$SUMI_RELAY"/*
    fi
    set -m # or a job in the background would ignore SIGINT
    sumi render s.lua -o "$2" --size 32x32 --duration 100000 &
    local job=$! status=0
    set +m
    until compgen -G "$begun" >/dev/null; do
        kill -0 "$job"
        sleep 0.02
    done
    kill -s "$1" "$job"
    wait "$job" || status=$?
    ended_by "$1" "$status"
}

test_ctrl_c() {
    surface "$MOVING"
    echo earlier | tee a.gif a.mp4 >a0.png
    interrupt INT a.gif
    on_windows && signal=INT # it has no other
    interrupt "${signal:-TERM}" a.mp4
    interrupt INT a%d.png
    equal "$(listing .) $(sort -u a.gif a.mp4 a0.png)" 'a.gif a.mp4 a0.png s.lua earlier'
}

# Puts a script in the place of ffmpeg.
mock_ffmpeg() {
    mkdir -p ../mocks
    printf '#!/bin/bash\n%s\n' "$1" >../mocks/ffmpeg
    chmod +x ../mocks/ffmpeg
    PATH=$(realpath ../mocks):$PATH
}

# shellcheck disable=SC2016 # the mocks expand their own variables
test_a_missing_dying_or_stuck_ffmpeg() {
    surface "$MOVING"
    echo earlier >a.mp4
    refuses 1 'needs ffmpeg, which is not on the PATH' env PATH="$BUILD_DIR" sumi render s.lua -o a.mp4
    mock_ffmpeg 'out=${*: -1}; head -c 100 >"${out#file:}"; kill -KILL $$'
    refuses 1 'ffmpeg was stopped (Killed)' sumi render s.lua -o a.mp4
    mock_ffmpeg 'cat >/dev/null; echo "Unknown encoder" >&2; exit 3'
    refuses 1 'status 3: Unknown encoder' sumi render s.lua -o a.mp4 --size 8x8
    mock_ffmpeg 'exit 0'
    refuses 1 'ffmpeg stopped reading' sumi render s.lua -o a.mp4
    mock_ffmpeg 'exec sleep 1000'
    interrupt INT a.mp4
    equal "$(listing .) $(<a.mp4)" 'a.mp4 s.lua earlier'
}

test_without_a_driver_only_the_gpu_is_refused() {
    surface 'fill "red"'
    lose_the_gpu
    refuses 1 'no driver' sumi render s.lua -o a.png --gpu
    contains "$said" OpenGL
    equal "$(listing .)" s.lua
    exits 0 sumi render s.lua -o a.png
}

test_a_script_gets_the_seconds_that_it_is_given() {
    echo 'while true do end' >s.lua
    refuses 1 'limit of 0.05 s' sumi render s.lua -o a.png --script-seconds 0.05
    refuses 1 'limit of 0.05 s' sumi export s.lua --to glsl -o out --script-seconds 0.05
    refuses 2 'from 0.01' sumi preview s.lua --script-seconds 0
}

run_tests
