#!/usr/bin/env bash
# What the unpacked package in $SUMI_PACKAGE holds besides its programs.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

test_it_has_the_manual_the_examples_and_the_thai_dictionary() {
    local name
    for name in README.md LICENSE docs examples; do
        diff -r --brief {"$SOURCE_DIR","$SUMI_PACKAGE"}/$name
    done
    cmp {/usr/share/libthai,"$SUMI_PACKAGE"}/thbrk.tri
}

# The package keeps a list of its own, so this asks Debian for the source of each library that the
# usual build takes. macOS has no OpenGL binding.
test_each_library_has_its_licence() {
    local library
    # shellcheck disable=SC2016 # dpkg expands it
    grep '^lib.*-dev$' "$SOURCE_DIR/scripts/packages/build.txt" |
        xargs dpkg-query --show --showformat '${source:Package}\n' | grep -vxE 'glibc|libepoxy' >sources
    grep -qx draco sources
    while read -r library; do
        grep -qi copyright "$SUMI_PACKAGE/licenses/$library.txt"
        grep -q "^  $library  *[0-9]" "$SUMI_PACKAGE/licenses/README.txt"
    done <sources
}

run_tests
