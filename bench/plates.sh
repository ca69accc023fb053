#!/usr/bin/env bash
# Name plates from a sheet: sumi's --data against a loop over ImageMagick, and how it scales.
# Usage: [RUNS=3] bench/plates.sh [BUILD_FOLDER]. Each run is a new process, so nothing is cached.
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

# Prints the seconds, the processor's seconds and the megabytes of the fastest run.
measure() {
    for _ in $(seq "${RUNS:-3}"); do
        rm -rf out
        { command time -f '%e %U %S %M' "$@"; } 2>&1
    done | sort -n | awk 'NR == 1 { print $1, $2 + $3, $4 / 1024 }'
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

export -f imagemagick_loop
{
    plates 5000
    plates 500
    RUNS=1 measure bash -c imagemagick_loop
} | awk '{ wall[NR] = $1; cpu[NR] = $2; memory[NR] = $3 } END {
    format = "%-17s %6.2f s, %6.2f s of processor, %4d MB\n"
    printf format, "sumi, 500", wall[2], cpu[2], memory[2]
    printf format, "sumi, 5000", wall[1], cpu[1], memory[1]
    printf format, "ImageMagick, 500", wall[3], cpu[3], memory[3]
    printf "sumi is %.1f times as fast as ImageMagick\n", wall[3] / wall[2]
    printf "5000 take %.1f times the time and %.2f times the memory of 500\n",
        wall[1] / wall[2], memory[1] / memory[2]
}'
