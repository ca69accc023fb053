#!/usr/bin/env bash
# The package's DLL, from C programs that MinGW builds. tests/windows/run runs this.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"
# shellcheck source=tests/install/consumer.sh
source "$SOURCE_DIR/tests/install/consumer.sh"

MINGW=x86_64-w64-mingw32

# `compile SOURCE [FLAG...]` makes a.exe, with the DLL beside it.
compile() {
    cp "$SUMI_PACKAGE/sumi.dll" .
    $MINGW-gcc-posix -std=c99 -Wall -Werror "$@" "-I$SUMI_PACKAGE/include" "-L$SUMI_PACKAGE/lib" -lsumi
}

imports() {
    $MINGW-objdump -p "$1" | awk '/DLL Name/ { print tolower($3) }' | sort -u
}

run_program() {
    wine a.exe "$@"
}

test_a_c_program_draws_what_the_command_does() {
    compile "$SOURCE_DIR/tests/install/consumer/film.c"
    cp "$SUMI_PACKAGE"/examples/{clock.lua,seal.png} .
    check_film run_program clock.lua
}

# The Universal C Runtime is that of Microsoft's compiler, and the DLL's is the older msvcrt.
test_every_vector_path_and_threads_from_another_c_runtime() {
    $MINGW-gcc-posix -dumpspecs | sed 's/-lmsvcrt/-lucrt/g' >ucrt.specs
    compile "$SOURCE_DIR/tests/windows/abilities.c" -D_UCRT -specs=ucrt.specs
    [[ $(imports a.exe) == *api-ms-win-crt-heap* && $(imports a.exe) != *msvcrt* ]] || die "$(imports a.exe)"
    cc "$SOURCE_DIR/tests/windows/abilities.c" "-I$SUMI_PACKAGE/include" "-L$SUMI_NATIVE" -lsumi \
        "-Wl,-rpath,$SUMI_NATIVE"
    surface 'gradient { from = { 0, -1 }, to = { 0, 1 }, "navy", "teal" },
        star { radius = 0.8 }:rotate(time):glow("gold", 0.2), text { "sumi", size = 0.5 }:fill "white"' 看板.lua
    ./a.out
    mv 絵 linux
    wine a.exe
    contains "$(listing 絵)" level2-threads4.png
    diff -r linux 絵
}

test_it_shows_the_headers_names_and_no_others() {
    declared_names "$SUMI_PACKAGE/include" >declared
    $MINGW-objdump -p "$SUMI_PACKAGE/sumi.dll" | sed -n '/Ordinal.Name Pointer/,/^$/ s/^\t\[.*] //p' |
        sort | diff declared -
    awk '/@/ { print $1 }' "$SUMI_PACKAGE/lib/sumi.def" | sort | diff declared -
}

test_it_needs_only_what_windows_has() {
    printf '%s.dll\n' advapi32 gdi32 kernel32 msvcrt opengl32 user32 ws2_32 >system
    imports "$SUMI_PACKAGE/sumi.exe" >exe
    imports "$SUMI_PACKAGE/sumi.dll" >dll
    sort -u exe dll system | diff system -
}

run_tests
