# shellcheck shell=bash
# Checks of a program that uses the library, for harness.sh.

# `check_film PROGRAM CLOCK.LUA` wants the picture that the built command draws, and four frames.
check_film() {
    rm -f film.png film.gif
    "$1" "$2"
    sumi render "$2" -o expected.png --size 96x96 --time 3 --now 00:00:03
    cmp film.png expected.png
    equal "$(identify film.gif | wc -l)" 4
}

# `declared_names INCLUDE_FOLDER` prints the functions that the header there makes public.
declared_names() {
    cc -E -P "$1/sumi.h" "-I$1" | tr '\n' ' ' |
        grep -oP 'visibility\("default"\)\)\)[^(]*\b\Ksumi_\w+(?=\()' | sort -u
}

# `check_consumer CLOCK.LUA CMAKE_OPTION...`
check_consumer() {
    exits 0 cmake -S "$SOURCE_DIR/tests/install/consumer" -B consumer -G Ninja "${@:2}"
    cmake --build consumer --target with_shared with_static from_cpp >log || die "$(<log)"
    consumer/from_cpp
    check_film consumer/with_shared "$1"
    check_film consumer/with_static "$1"
    [[ $(ldd consumer/with_static) != *libsumi* ]] || die "with_static needs the shared library"
}
