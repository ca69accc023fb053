#!/usr/bin/env bash
# What `cmake --install` and `cpack` give, used from outside the checkout.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"
# shellcheck source=tests/install/consumer.sh
source "$(dirname "$0")/consumer.sh"

CLOCK=usr/share/doc/sumi/examples/clock.lua

install_here() {
    cmake --install "$BUILD_DIR" --prefix "$PWD/usr" >/dev/null
    libraries=$(dirname "$(find "$PWD/usr" -name libsumi.a)")
}

test_the_libraries_show_the_headers_names_and_no_others() {
    install_here
    declared_names usr/include >declared
    nm --dynamic --defined-only --just-symbols "$libraries/libsumi.so" | sort | diff declared -
    nm --extern-only --defined-only --just-symbols "$libraries/libsumi.a" | sort | diff declared -
}

test_cmake_finds_the_package() {
    install_here
    check_consumer "$CLOCK" -DCMAKE_PREFIX_PATH="$PWD/usr"
}

test_pkg_config_gives_the_flags() {
    install_here
    local source=$SOURCE_DIR/tests/install/consumer/film.c flags
    export PKG_CONFIG_PATH=$libraries/pkgconfig
    equal "sumi $(pkg-config --modversion sumi)" "$(usr/bin/sumi --version)"
    read -ra flags <<<"$(pkg-config --cflags --libs sumi)"
    cc -std=c99 -Wall -Wpedantic -Werror "$source" "${flags[@]}" -Wl,-rpath,"$libraries" -o shared
    check_film ./shared "$CLOCK"
    rm "$libraries"/libsumi.so*
    read -ra flags <<<"$(pkg-config --static --cflags --libs sumi)"
    cc "$source" "${flags[@]}" -o static
    check_film ./static "$CLOCK"
}

test_the_man_page_has_every_option() {
    install_here
    exits 0 groff -man -ww -Tutf8 usr/share/man/man1/sumi.1
    equal "$said" ''
    local page options option
    page=$(groff -man -Tascii -P-cbou usr/share/man/man1/sumi.1)
    options=$({ sumi render --help && sumi export --help; } | grep -oP -- '--(?!help)\w+')
    for option in $options; do
        contains "$page" "$option"
    done
}

test_completions() {
    install_here
    # shellcheck source=/dev/null
    source usr/share/bash-completion/completions/sumi
    in_bash() {
        COMP_WORDS=(sumi "$@") COMP_CWORD=$#
        _sumi sumi "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}"
    }
    equal "$(in_bash ren)" render
    equal "$(in_bash render --si)" --size
    equal "$(in_bash render --mesh c)" 'cube cylinder'
    equal "$(in_bash render u)" usr
    equal "$(HOME=$PWD fish -c 'source usr/share/fish/vendor_completions.d/sumi.fish
        complete -C "sumi render --mesh cy"' | cut -f1)" cylinder
    zsh -n usr/share/zsh/vendor-completions/_sumi
}

test_the_debian_package_does_the_main_job() {
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -B package >/dev/null
    dpkg-deb --extract package/sumi_*.deb .
    local depends library
    depends=$(dpkg-deb --field package/sumi_*.deb Depends)
    contains "$(dpkg-deb --field package/sumi_*.deb Recommends)" ffmpeg
    objdump -p usr/bin/sumi | awk '$1 == "NEEDED" { print "*/" $2 }' | xargs dpkg-query --search |
        grep -v -- '-cross:\|^lib32\|-i386:\|x32' | cut -d: -f1 | sort -u >owners
    while read -r library; do contains "$depends" "$library "; done <owners
    usr/bin/sumi render "$CLOCK" -o clock.png
    usr/bin/sumi render "$CLOCK" -o clock.gif --size 64x64 --duration 1 --fps 3
    equal "$(identify -format '%H ' clock.png clock.gif)" '512 64 64 64 '
}

run_tests
