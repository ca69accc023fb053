#!/usr/bin/env bash
# A package's command against the one in $SUMI_NATIVE, on the examples in $SUMI_PACKAGE that
# SUMI_EXAMPLES chooses.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

examples() {
    # shellcheck disable=SC2086 # they are patterns
    (cd "$SUMI_PACKAGE/examples" && printf 'examples/%s\n' ${SUMI_EXAMPLES:-*.lua */*.lua})
}

# `both OUT ARGUMENT...` writes ours/OUT and native/OUT. Exports may also refuse, in the same words.
both() {
    local here=$PWD ours=0 native=0
    set -- "$@" --allow /usr/share/fonts # an example names a file there
    (cd "$SUMI_PACKAGE" && sumi "${@:2}" -o "$here/ours/$1") 2>ours.txt || ours=$?
    (cd "$SUMI_PACKAGE" && "$SUMI_NATIVE/sumi" "${@:2}" -o "$here/native/$1") 2>native.txt || native=$?
    [[ $ours == "$native" ]] || die "${*:2}: status $ours, not $native: $(<ours.txt)"
    [[ $ours == 0 ]] || { [[ $2 == export ]] && cmp ours.txt native.txt; } || die "${*:2}: $(<ours.txt)"
}

test_every_picture_is_within_one_level() {
    local example side levels wrong=() count=0 identical=0
    for example in $(examples); do
        both a.png render "$example" --time 1 --now 10:08:30
        count=$((count + 1))
        cmp -s {ours,native}/a.png && identical=$((identical + 1)) && continue
        for side in ours native; do
            convert $side/a.png rgba:- | od -An -v -tu1 -w1 >$side.bytes
        done
        levels=$(paste ours.bytes native.bytes |
            awk '{ off = $1 > $2 ? $1 - $2 : $2 - $1; most = off > most ? off : most } END { print most + 0 }')
        ((levels <= 1)) || wrong+=("$example by $levels/255")
    done
    echo "$count examples, $identical of them the same file"
    ((count > 0))
    equal "${wrong[*]}" ''
}

# Each example goes to one target, in turn; with SUMI_FULL=1, to all.
test_every_export_is_the_same_byte_for_byte() {
    local targets example target turn=0
    refuses 2 glsl sumi export s.lua --to '?' -o out
    read -ra targets < <(sed -E "s/.*needs (.*), not .*/\1/; s/,| or\b//g" <<<"$said")
    contains " ${targets[*]} " ' unity '
    for example in $(examples); do
        turn=$(((turn + 1) % ${#targets[@]}))
        for target in "${targets[@]}"; do
            [[ ${SUMI_FULL:-} || $target == "${targets[turn]}" ]] || continue
            both "$target/${example%.lua}" export "$example" --to "$target"
        done
    done
    echo "$(find ours -type f | wc -l) files, for ${targets[*]}"
    diff -r --brief ours native
}

run_tests
