#!/usr/bin/env bash
# What is particular to Windows: its paths, names, console and fonts. tests/windows/run runs this.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

RED='255 0 0 255'

# The current folder, as Windows spells it.
here() {
    echo "Z:${PWD//\//\\}"
}

# `reads PATH [ARGUMENT...]` prints the pixel of a surface that shows that image.
reads() {
    surface "image { [[$1]] }"
    sumi render s.lua -o - --size 1x1 "${@:2}" | bytes
}

# Makes a folder the share \\SERVER\art. Wine finds such paths through its prefix, with no network.
share() {
    local server=$WINEPREFIX/dosdevices/unc/$1
    mkdir -p "$server"
    ln -sfn "$PWD/$2" "$server/art"
}

test_every_spelling_of_a_path() {
    mkdir -p '作品 1/画像'
    convert -size 1x1 xc:red '作品 1/画像/赤.png'
    surface 'image { "画像\\赤.png" }' '作品 1/看板.lua'
    share nas .
    local start count=0
    for start in '' ".\\" "$(here)\\" "z:$PWD/" "${PWD//\//\\}\\" Z: "\\\\?\\$(here)\\" \
        "\\\\nas\\art\\" "\\\\?\\UNC\\nas\\art\\"; do
        count=$((count + 1))
        sumi render "${start}作品 1\\看板.lua" -o "${start}出力\\$count\\絵.png" --size 1x1
        equal "$(pixel "出力/$count/絵.png")" "$RED"
    done
    (cd '作品 1' && sumi export Z:看板.lua --to glsl -o Z: 2>/dev/null)
    test -s '作品 1/看板.glsl'
}

test_a_model_finds_its_files_under_every_spelling() {
    mkdir -p 模型/画像
    convert -size 1x1 xc:red 模型/画像/赤.png
    printf '%s\r\n' 'mtllib 板.mtl' 'usemtl paint' 'v '{'-1 -1','1 -1','0 1'}' 0' 'vt 0 0' 'f 1/1 2/1 3/1' >模型/板.obj
    printf '%s\r\n' 'newmtl paint' 'Kd 1 1 1' 'map_Kd 画像\赤.png' >模型/板.mtl
    surface 'original {}'
    share nas .
    local start
    for start in '' "$(here)\\" "z:$PWD/" "\\\\nas\\art\\"; do
        sumi render s.lua --mesh "${start}模型\\板.obj" -o a.png --size 32x32
        equal "$(pixel a.png 16 16)" "$RED"
    done
}

# A surface's own files are not tried: the rule on its folders needs a file's real path, and Wine 8's
# GetFinalPathNameByHandle gives none that long.
test_a_path_may_pass_260_characters() {
    local deep
    deep=$(printf 'a-folder-with-a-long-name/%.0s' {1..12})
    surface 'fill "red"'
    sumi render s.lua -o "$deep/a.png" --size 1x1
    printf '%s\n' name b >"$deep/a.csv"
    sumi render s.lua --data "$deep/a.csv" -o "$deep/{name}.png" --size 1x1
    equal "$(pixel "$deep/a.png"), $(pixel "$deep/b.png")" "$RED, $RED"
}

test_no_spelling_replaces_an_input() {
    convert -size 1x1 xc:red 'long logo.png'
    ln 'long logo.png' linked.png
    share nas .
    local name
    for name in 'LONG Logo.PNG' "$(here)\\long logo.png" 'Z:long logo.png' linked.png \
        "$(winepath --short 'long logo.png' | tr -d '\r')" '\\nas\art\long logo.png' 'none\..\long logo.png'; do
        surface 'image { "long logo.png" }'
        refuses 1 'it is an input' sumi render s.lua -o "$name" --size 2x2
    done
}

test_a_surface_reads_only_its_folders() {
    mkdir 'My Project' 'My Project 2' shared
    convert -size 1x1 xc:red -write 'My Project/in.png' -write 'My Project 2/out.png' shared/out.png
    share nas shared
    local top path
    top=$(here)
    cd 'My Project'
    for path in IN.PNG "${top^^}\\MY PROJECT\\in.png" '..\my project\in.png' Z:in.png \
        "$(winepath --short "$PWD/in.png" | tr -d '\r')"; do
        equal "$(reads "$path")" "$RED"
    done
    for path in '..\My Project 2\out.png' "$top\\shared\\out.png" 'Z:..\shared\out.png' \
        "${top#Z:}\\shared\\out.png" "\\\\?\\$top\\shared\\out.png" '\\nas\art\out.png'; do
        refuses 1 'is outside the folders' reads "$path"
    done
    equal "$(reads '..\shared\out.png' --allow '..\SHARED')" "$RED"
    equal "$(reads '\\NAS\art\out.png' --allow '\\nas\art')" "$RED"
}

# It would be missing, if it had been asked for.
test_a_surface_does_not_approach_another_machine() {
    share nas .
    refuses 1 'is outside the folders' reads '\\nas\art\none.png'
    refuses 1 'is outside the folders' reads '//?/unc/nas/art/none.png'
    refuses 1 'No such file' reads '\\nas\art\none.png' --allow '\\nas\art'
}

test_devices_and_streams_are_no_files() {
    local name
    for name in NUL con.png 'aux .tar.png' 'a\COM1\b.png' lpt².png 'CONIN$' '\\.\pipe\a.png' '\\.\Z:\a.png'; do
        refuses 1 device reads "$name"
    done
    refuses 1 'allows none of' reads 's.lua:hidden.png'
    surface 'fill "red"'
    refuses 1 device sumi render s.lua -o nul.png
    refuses 1 'allows none of' sumi render s.lua -o 's.lua:a.png'
    refuses 1 'allows none of' sumi render s.lua -o 'why?.png'
    refuses 1 'ends in a dot or a space' sumi render s.lua -o 'new \a.png'
    equal "$(listing .)" s.lua
}

test_a_sheet_gives_only_names_that_windows_allows() {
    surface 'fill "red"'
    printf '%s\n' name Con nul.x COM1 Conrad 'Acme Inc.' 'a:b?' Émile émile >a.csv
    exits 1 sumi render s.lua --data a.csv -o 'out\{name}\{name}.png' --size 1x1
    contains "$said" "row 9: 'out\\émile\\émile.png' is the name of row 8 too"
    equal "$(find out -type f -printf '%P\n' | LC_ALL=C sort | paste -s -d ' ')" \
        'Acme Inc_/Acme Inc..png COM1_/COM1_.png Con_/Con_.png Conrad/Conrad.png a_b_/a_b_.png nul_.x/nul_.x.png Émile/Émile.png'
}

test_a_file_that_another_program_has_open() {
    x86_64-w64-mingw32-gcc-posix -std=c11 -Wall -Werror "$SOURCE_DIR/tests/windows/hold.c" -o ../hold.exe
    convert -size 1x1 xc:red logo.png
    surface 'image { "logo.png" }'
    mkdir out && echo earlier | tee out/s.glsl >out/s_logo.png
    coproc wine ../hold.exe out/s_logo.png
    read -r -u "${COPROC[0]}"
    refuses 1 "s_logo.png': another program is using it" sumi export s.lua --to glsl -o out
    equal "$(listing out) $(sort -u out/*)" 's.glsl s_logo.png earlier'
    # Excel keeps its sheet open in this way.
    echo 'return surface { fill "red" }' >out/s_logo.png
    equal "$(sumi render out/s_logo.png -o - --size 1x1 | bytes)" "$RED"
}

test_raw_frames_keep_every_byte() {
    surface 'fill "#0a1a0d"'
    equal "$(sumi render s.lua -o - --size 2x1 | bytes)" '10 26 13 255 10 26 13 255'
}

test_the_console_shows_japanese() {
    contains "$(script -qc 'sumi render 看板.lua -o a.png' /dev/null </dev/null)" 看板.lua
}

test_ffmpeg_may_lie_beside_the_command_but_not_in_the_current_folder() {
    surface 'loop = 0.1, fill "red"'
    mkdir tools
    cp "$SUMI_PACKAGE/sumi.exe" tools
    cp "$BUILD_DIR/../ffmpeg/ffmpeg.exe" .
    refuses 1 'needs ffmpeg' wine tools/sumi.exe render s.lua -o a.mp4 --size 8x8
    mv ffmpeg.exe tools
    wine tools/sumi.exe render s.lua -o 'a 動画.mp4' --size 8x8
    equal "$(ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 'a 動画.mp4')" 3
}

test_fonts_that_one_user_has_installed() {
    local fonts
    fonts=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Microsoft/Windows/Fonts
    mkdir -p "$fonts"
    cp "$SOURCE_DIR/tests/fonts/fixtures/sample.woff" "$fonts/見本.woff"
    surface "text { 'O', size = 1, font = font.system '$(fc-scan --format '%{family}' "$fonts/見本.woff")' }:fill 'red'"
    sumi render s.lua -o family.png
    surface "text { 'O', size = 1, font = font.file [[C:${fonts#*drive_c}/見本.woff]] }:fill 'red'"
    sumi render s.lua -o file.png
    cmp family.png file.png
}

# The name, size and time of writing of each of a folder's font caches.
font_caches() {
    find "$1" -name '*.cache-*' -size +0 -printf '%P %s %T@\n' | LC_ALL=C sort
}

test_the_fonts_are_scanned_only_once() {
    local cache before
    cache=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/fontconfig/cache
    surface "text { 'O', size = 1, font = font.system 'DejaVu Sans' }:fill 'red'"
    sumi render s.lua -o a.png --size 8x8
    before=$(font_caches "$cache")
    [[ $before ]] || die "no font cache was written in $cache"
    sumi render s.lua -o a.png --size 8x8
    equal "$(font_caches "$cache")" "$before"
}

run_tests
