#!/usr/bin/env bash
# Each flag and each kind of output of sumi render.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/harness.sh"

# Its red byte is the time in hundredths of a second.
TIMER='fill(rgba(time * 100 / 255, 0, 0))'

reds() {
    sumi render s.lua -o - --size 1x1 "$@" | od -An -v -tu1 -w4 | awk '{ print $1 }' | xargs
}

test_size_follows_the_aspect() {
    surface 'fill "red"'
    sumi render s.lua -o a.png
    surface 'aspect = 2.5, fill "red"'
    sumi render s.lua -o b.png
    sumi render s.lua -o c.png --size 7x3
    equal "$(identify -format '%wx%h ' a.png b.png c.png)" '512x512 1280x512 7x3 '
}

test_a_size_on_paper_is_recorded() {
    surface 'fill "red"'
    recorded() {
        sumi render s.lua -o "$@"
        identify -units PixelsPerInch -format '%w %h %[fx:round(resolution.x)] %[fx:round(resolution.y)]' "$1"
    }
    equal "$(recorded a.png --size 90x50mm)" '1063 591 300 300'
    equal "$(recorded a.jpg --size 3.5x2in --dpi 150)" '525 300 150 150'
    equal "$(recorded a.JPEG --size '2.54 cm × 1IN')" '300 300 300 300'
    equal "$(recorded a.png --size 8x4 --dpi 600)" '8 4 600 600'
    sumi render s.lua -o a.png --size 8x4
    equal "$(identify -format '%U' a.png)" Undefined
}

test_a_jpeg_lies_over_its_background() {
    surface 'loop = 0.1, fill "#ffffff80"'
    sumi render s.lua -o a.jpg --size 8x8
    sumi render s.lua -o 'b%d.jpg' --size 8x8 --background '#404040' --quality 100
    equal "$(pixel a.jpg), $(pixel b2.jpg)" '128 128 128 255, 160 160 160 255'
    equal "$(identify -format '%m %Q %[jpeg:sampling-factor], ' a.jpg b2.jpg)" \
        'JPEG 95 1x1,1x1,1x1, JPEG 100 1x1,1x1,1x1, '
}

test_a_gif_dithers_a_glow_and_keeps_still() {
    surface 'loop = 1, gradient { from = { 0, -1 }, to = { 0, 1 }, "#0a1030", "#c04060" },
        circle { radius = 0.1 }:move(0, 0.3 * sin(time * 6)):glow("cyan", 0.7),
        rect { size = { 2, 0.2 } }:move(0, 0.9):fill "#ffd040"'
    PATH=$BUILD_DIR sumi render s.lua -o a.gif --size 200x200 --fps 4 # with no other program
    sumi render s.lua -o a.png --size 200x200 --time 0.25
    convert a.gif -coalesce 'f%d.png'
    # Rings outlast a blur, and dither does not.
    convert f1.png +dither -write mpr:palette +delete a.png -remap mpr:palette rings.png
    blurred_error() {
        convert a.png "$1" -alpha off -blur 0x2 -metric RMSE -compare -format '%[distortion]' info:
    }
    awk "BEGIN { exit !($(blurred_error f1.png) < 0.6 * $(blurred_error rings.png)) }"
    equal "$(convert 'f[0-3].png' -crop 15x200+0+0 -format '%#\n' info: | uniq | wc -l)" 1
    equal "$(convert f1.png -crop 200x18+0+0 -format '%k' info:)" 1
    equal "$(pixel f1.png), $(pixel f0.png 100 100)" '255 208 64 255, 0 255 255 255'
}

test_raw_frames_have_the_top_row_first_and_straight_alpha() {
    surface 'rect { size = { 9, 2 } }:move(0, 1):fill "#3366cc80"'
    equal "$(sumi render s.lua -o - --size 1x8 | head -c 4 | bytes)" '51 102 204 128'
    equal "$(sumi render s.lua -o - --size 1x8 | tail -c 1 | bytes)" 0
}

test_frames_leave_out_the_end() {
    surface "loop = 0.5, $TIMER"
    equal "$(reds --fps 10)" '0 10 20 30 40'
    equal "$(reds --fps 10 --time 0.3 --duration 0.4)" '30 40 0 10'
    equal "$(reds --fps 10 --duration 0.25)" '0 10 20'
    equal "$(reds --duration 0.1)" '0 3 7'
    equal "$(reds --time 604800.01 --duration 0)" 1
    surface "$TIMER"
    equal "$(reds --time 2)" 200
}

test_now_advances_and_ignores_the_loop() {
    surface 'loop = 1, fill(rgba(mod(now, 100) / 255, 0, 0))'
    equal "$(reds --now 23:59:58 --fps 1 --duration 4)" '98 99 0 1'
    surface 'fill(rgba(floor(now / 3600) / 255, 0, 0))'
    local before hour
    export TZ=JST-9
    before=$(date +%-H) hour=$(reds)
    [[ $hour == "$before" ]] || equal "$hour" "$(date +%-H)"
}

test_a_sequence_counts_from_zero() {
    surface "loop = 0.1, $TIMER"
    sumi render s.lua -o 'frames/f-%04d.png' --size 2x2 --fps 30
    equal "$(listing frames)" 'f-0000.png f-0001.png f-0002.png'
    equal "$(pixel frames/f-0002.png)" '7 0 0 255'
}

test_set_takes_every_kind() {
    mkdir ../elsewhere
    convert -size 1x1 xc:black black.png
    convert -size 1x1 xc:'#00c' ../elsewhere/blue.png
    cat >s.lua <<'LUA'
local n, v, c = param.number("n", 0), param.vec2("v", { 0, 0 }), param.color("c", "black")
local i = sample(param.image("i", "black.png"), uv)
return surface { fill(rgba(n + c.r, v.x - v.y, i.b)) }
LUA
    equal "$(sumi render s.lua -o - --size 1x1 --set n=1 --set n=.2 --set 'v=0.3, -1e-1' \
        --set c=#100000 --set i=../elsewhere/blue.png | bytes)" '67 102 204 255'
}

test_background() {
    surface 'fill "#ff000080"'
    equal "$(sumi render s.lua -o - --size 1x1 --background blue | bytes)" '128 0 127 255'
    surface 'loop = 0.1'
    sumi render s.lua -o black.gif --size 4x4
    sumi render s.lua -o clear.gif --size 4x4 --background none
    equal "$(convert 'black.gif[0]' png:- | pixel /dev/stdin)" '0 0 0 255'
    equal "$(identify -format '%[opaque]' 'clear.gif[0]')" false
}

test_mesh_camera_spin_and_scale() {
    surface 'mesh = "cube", fill(rgba(normal.x * 0.4 + 0.4, normal.y * 0.4 + 0.4, 0))'
    centre() {
        sumi render s.lua -o - --size 9x9 "$@" | tail -c $((41 * 4)) | head -c 2 | bytes
    }
    equal "$(centre --camera 0,0,3)" '102 102'
    equal "$(centre --camera 90,0)" '204 102'
    equal "$(centre --camera 0,80,3)" '102 204'
    equal "$(centre --camera 0,0,3 --spin 1 --duration 1 --fps 4)" '204 102'
    equal "$(sumi render s.lua -o - --size 9x9 --camera 0,0,6 | head -c 4 | tail -c 1 | bytes)" 0
    equal "$(sumi render s.lua -o - --size 9x9 --camera 0,0,6 --scale 9,9,1 | tail -c 1 | bytes)" 255
    equal "$(sumi render s.lua -o - --size 1x1 --mesh none | bytes)" '102 102 0 255'
}

test_bake_draws_in_uv_space() {
    surface 'lit = true, fill(rgba(uv.x, uv.y, 0))'
    sumi render s.lua -o baked.png --size 4x4 --mesh quad --bake
    equal "$(pixel baked.png 1 0)" '96 223 0 255'
}

test_a_one_second_gif_lasts_one_second() {
    surface "loop = 1, $TIMER"
    for fps in 30 60; do
        exits 0 sumi render s.lua -o a.gif --size 8x8 --fps "$fps"
        equal "$(identify -format '%T\n' a.gif | awk '$1 < 2 { exit } { sum += $1 } END { print sum }')" 100
        equal "$(convert a.gif -coalesce -delete 1--2 -scale 1x1 -depth 8 rgb:- | bytes)" \
            "0 0 0 $((fps == 30 ? 97 : 98)) 0 0"
    done
}

test_each_video_has_its_frames() {
    surface "aspect = 0.01, loop = 0.2, $TIMER"
    for kind in apng MP4 webm mov; do
        sumi render s.lua -o "a.$kind"
        equal "$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames,r_frame_rate \
            -of csv=p=0 "a.$kind")" 30/1,6
    done
    sumi render s.lua -o a.webp
    equal "$(identify a.webp | wc -l)" 6
}

test_a_rate_may_be_a_fraction() {
    surface 'fill(rgba(fract(time * 1000) * 200 / 255, 0, 0))'
    # Frame k is at k * 33.3666... milliseconds.
    equal "$(reds --fps 30000/1001 --duration 0.1001)" '0 73 147'
    local kind rate
    for kind in mp4:24000/1001 webm:30000/1001 mov:30000/1001 mov:60000/1001 mov:2/3; do
        rate=${kind#*:} kind=${kind%:*}
        sumi render s.lua -o "a.$kind" --size 4x4 --fps "$rate" --duration 3
        equal "$(ffprobe -v error -show_entries stream=r_frame_rate -of csv=p=0 "a.$kind")" "$rate"
    done
    sumi render s.lua -o a.mov --size 4x4 --fps 30000/1001 --duration 0.1001
    equal "$(ffprobe -v error -show_entries stream=time_base:packet=pts -of csv=p=0 a.mov | xargs)" \
        '0 1001 2002 1/30000'
    # ffprobe rounds an APNG's delays. Each is two 16-bit numbers, 24 bytes after the name fcTL.
    sumi render s.lua -o a.apng --size 4x4 --fps 30000/1001 --duration 0.1001
    equal "$(LC_ALL=C grep -abo fcTL a.apng | while IFS=: read -r at _; do
        od -An -tu2 --endian=big -j $((at + 24)) -N 4 a.apng
    done | xargs)" '1001 30000 1001 30000 1001 30000'
}

test_threads_change_nothing() {
    surface 'loop = 1, star { radius = 0.8 }:rotate(time):fill "gold"'
    for threads in 1 8; do
        sumi render s.lua -o "$threads/%d.png" --size 70x70 --threads "$threads"
        sumi render s.lua -o - --size 70x70 --threads "$threads" >"$threads/raw"
    done
    diff -r 1 8
}

test_shards_of_a_film_make_up_one_run() {
    surface 'loop = 1, star { radius = 0.8 }:rotate(time + now):fill "gold"'
    local flags=(--size 32x32 --fps 10 --now 12:00:00 --mesh cube --spin 1)
    sumi render s.lua "${flags[@]}" -o 'whole/%02d.png'
    seq 12 | parallel sumi render s.lua "${flags[@]}" -o 'parts/%02d.png' --shard '{}/12'
    diff -r whole parts
    sumi render s.lua "${flags[@]}" -o - >whole.raw
    seq 3 | parallel --keep-order sumi render s.lua "${flags[@]}" -o - --shard '{}/3' >parts.raw
    cmp whole.raw parts.raw
}

test_a_progress_bar_shows_only_on_a_terminal() {
    surface "loop = 1, $TIMER"
    contains "$(script -qec 'sumi render s.lua -o f%d.png --size 4x4' /dev/null </dev/null)" '##] 30/30'
    exits 0 sumi render s.lua -o f%d.png --size 4x4
    equal "$said" ''
    contains "$(script -qc 'sumi render s.lua -o -' /dev/null </dev/null)" 'a file or a pipe'
}

test_a_scripts_print_stays_out_of_the_frames() {
    echo 'print("hello") return surface { fill "red" }' >s.lua
    equal "$(sumi render s.lua -o - --size 1x1 2>said | bytes)" '255 0 0 255'
    equal "$(<said)" hello
}

test_wrong_usage() {
    surface 'fill "red"'
    refuses 2 "did you mean 'render'" sumi rendr s.lua
    refuses 2 'needs -o OUT' sumi render s.lua
    refuses 2 'needs FILE' sumi render -o a.png
    refuses 2 'did you mean --size' sumi render s.lua -o a.png --sise 1x1
    refuses 2 'ends in .png' sumi render s.lua -o a.tiff
    refuses 2 'needs --duration' sumi render s.lua -o a.gif
    refuses 2 'limit' sumi render s.lua -o a.gif --duration 1e8
    refuses 2 'is 3e+302 x 300 pixels, and a side' sumi render s.lua -o a.png --size 1e300x1in
    local flag
    for flag in size={5,0x5,5x5x5,1.5x2,16385x1,9x5ft,9mmx5,0x5mm,0.01x5mm,99x1in} dpi={0,-3} quality={0,101} \
        fps={0,fast,30/0,-30/-1,1/2/3} duration=-1 time={1,5,nan}x \
        now={24:00:00,1:60,noon} camera={1,'1,2,0'} scale={0,-1,'1,2'} shard={0/2,3/2,1} threads=0 \
        background=reddish set=n bake=yes encoding=utf-16; do
        refuses 2 "--${flag%%=*} " sumi render s.lua -o a.png "--$flag"
    done
    equal "$(listing .)" s.lua
}

run_tests
