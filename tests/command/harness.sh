# shellcheck shell=bash
# Runs each function named test_* in an empty folder, with the built command on the PATH.
# Usage of a test script: bash NAME_test.sh BUILD_FOLDER [PART OF A TEST'S NAME]

set -u
export SOURCE_DIR BUILD_DIR
SOURCE_DIR=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
BUILD_DIR=$(realpath "$1")
CHOSEN=${2:-}
PATH=$BUILD_DIR:$PATH
# A sanitizer's report must not pass for the status of bad input.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

# Whether the command under test is sumi.exe, under Wine: see tests/windows/run.
on_windows() {
    [[ ${SUMI_SYSTEM:-} == windows ]]
}

die() {
    echo "$*" >&2
    exit 1
}

# `surface FIELDS [FILE]` writes a surface, by default s.lua.
surface() {
    echo "return surface { $1 }" >"${2:-s.lua}"
}

equal() {
    [[ $1 == "$2" ]] || die "got '$1', not '$2'"
}

contains() {
    [[ $2 && $1 == *"$2"* ]] || die "'$2' is not in '$1'"
}

# `between LOW NUMBER HIGH`, for whole numbers.
between() {
    (($2 >= $1 && $2 <= $3)) || die "$2 is not from $1 to $3"
}

# `exits STATUS COMMAND...` leaves the command's standard error in $said.
exits() {
    local status=0
    said=$("${@:2}" 2>&1 >/dev/null) || status=$?
    [[ $status == "$1" ]] || die "status $status, not $1, from ${*:2}: $said"
}

# `refuses STATUS TEXT COMMAND...` wants that status, and one line with that text in it.
refuses() {
    exits "$1" "${@:3}"
    contains "$said" "$2"
    [[ $said == 'sumi: '* && $said != *$'\n'* ]] || die "not one line of sumi's: $said"
}

# `notes TEXT COMMAND...` wants success, and one line with that text in it.
notes() {
    refuses 0 "$@"
}

# `ended_by SIGNAL STATUS`. Wine gives the low byte of Windows' status for Ctrl-C, 0xC000013A.
ended_by() {
    if on_windows; then equal "$1 $2" "INT $((0x3a))"; else equal "$(kill -l "$2")" "$1"; fi
}

# Leaves the command no OpenGL 3.3: with no driver for EGL, or with an old one under Wine.
lose_the_gpu() {
    export __EGL_VENDOR_LIBRARY_FILENAMES=none.json MESA_GL_VERSION_OVERRIDE=2.1
}

# The bytes of the standard input as numbers on one line.
bytes() {
    od -An -v -tu1 | xargs
}

# `pixel FILE [X Y]` prints "R G B A" as ImageMagick reads them.
pixel() {
    convert - -crop "1x1+${2:-0}+${3:-0}" -depth 8 rgba:- <"$1" | bytes
}

# Every file and folder under one, hidden ones too, on one line.
listing() {
    find "$1" -mindepth 1 -printf '%P\n' | LC_ALL=C sort | paste -s -d ' '
}

run_tests() {
    local name failed=0 ran=0 scratch
    scratch=$(mktemp -d)
    for name in $(compgen -A function test_); do
        [[ $name == *"$CHOSEN"* ]] || continue
        mkdir "$scratch/$name"
        (
            set -eE -o pipefail
            trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
            cd "$scratch/$name"
            "$name"
        )
        # shellcheck disable=SC2181 # inside an `if`, the subshell would ignore its `set -e`
        if (($? == 0)); then echo "ok      $name"; else echo "FAILED  $name" && failed=1; fi
        ran=1
    done
    rm -rf "$scratch"
    ((ran && !failed))
}
