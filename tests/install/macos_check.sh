#!/usr/bin/env bash
# What can be told of the tarball for macOS in $SUMI_ARCHIVE without running it.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

unpack() {
    tar -xzf "$SUMI_ARCHIVE" --strip-components 1
    test -x sumi
}

test_it_has_its_manual_and_licences() {
    unpack
    SUMI_PACKAGE=$PWD bash "$SOURCE_DIR/tests/install/contents_check.sh" .
}

test_it_is_a_signed_program_for_arm_and_macos_11() {
    unpack
    contains "$(file sumi)" 'Mach-O 64-bit arm64 executable'
    local headers
    headers=$(llvm-objdump --macho --private-headers sumi | tr -s ' \n' ' ')
    contains "$headers" 'platform macos'
    contains "$headers" 'minos 11.0'
    contains "$headers" LC_MAIN
    contains "$headers" LC_CODE_SIGNATURE
}

test_it_imports_only_from_what_every_macos_has() {
    unpack
    equal "$(llvm-objdump --macho --dylibs-used sumi | awk 'NR > 1 { print $1 }' | sort | xargs)" \
        '/usr/lib/libSystem.B.dylib /usr/lib/libiconv.2.dylib'
    llvm-nm --undefined-only -m sumi >imports
    grep -q '_posix_spawnp (from libSystem)' imports
    equal "$(sed -E '/\(from (libSystem|libiconv)\)$/d' imports)" ''
}

run_tests
