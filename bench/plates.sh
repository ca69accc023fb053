#!/usr/bin/env bash
# Name plates from a sheet: sumi's --data against a loop over ImageMagick, and how it scales.
# Usage: bench/plates.sh [BUILD_FOLDER]. Each run is a new process, so nothing is cached.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
sumi=$(realpath "${1:-$root/build}/sumi")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C.UTF-8

# 300 different kanji: every ninth of JIS X 0208's first level.
kanji=$(for ((i = 0; i < 2700; i += 9)); do
    printf '%b' "$(printf '\\x%x\\x%x' $((0xb0 + i / 94)) $((0xa1 + i % 94)))"
done | iconv -f EUC-JP -t UTF-8)

# Names of 3 to 6 characters, and one in ten so long that it must shrink.
sheet() {
    echo id,name,team
    for ((row = 0; row < $1; row++)); do
        length=$((row % 10 ? 3 + row % 4 : 14))
        name=$kanji$kanji
        echo "$row,${name:row * 7 % 300:length},第$((row % 9 + 1))班"
    done
}

# Prints "SECONDS KILOBYTES" of the fastest of three runs.
measure() {
    for _ in 1 2 3; do
        rm -rf out
        { command time -f '%e %M' "$@"; } 2>&1
    done | sort -n | head -1
}

plates() {
    sheet "$1" >sheet.csv
    measure "$sumi" render "$root/examples/jobs/plate.lua" --data sheet.csv --size 1024x256 \
        -o 'out/{id}.png'
}

# The same plate but for its gradient, with the text's size worked out beforehand, and at the
# fastest PNG level.
imagemagick_loop() {
    local font id name team
    font=$(fc-match -f '%{file}' 'Noto Serif CJK JP:bold')
    mkdir -p out
    tail -n +2 sheet.csv | while IFS=, read -r id name team; do
        convert -size 1024x256 xc:none -fill '#f7f3ea' -draw 'roundrectangle 4,4 1019,251 20,20' \
            -fill '#ff5a36' -draw 'rectangle 4,4 40,251' -font "$font" -gravity center \
            -fill '#1c1a18' -pointsize $((${#name} > 7 ? 860 / ${#name} : 118)) -annotate +20+28 "$name" \
            -fill '#6b645a' -pointsize 36 -annotate +20-78 "$team" -depth 8 -quality 12 "out/$id.png"
    done
}

read -r many_seconds many_memory < <(plates 5000)
read -r seconds memory < <(plates 500)
export -f imagemagick_loop
peer_seconds=$({ command time -f %e bash -c imagemagick_loop; } 2>&1)

awk -v s="$seconds" -v m="$memory" -v S="$many_seconds" -v M="$many_memory" -v p="$peer_seconds" 'BEGIN {
    printf "500 plates      %6.2f s  %4d MB\n", s, m / 1024
    printf "5000 plates     %6.2f s  %4d MB   %.1f times the time, %.2f times the memory\n", S, M / 1024, S / s, M / m
    printf "ImageMagick 500 %6.2f s            sumi is %.1f times as fast\n", p, p / s
}'
