#!/usr/bin/env bash
# The tarball for Linux in $SUMI_ARCHIVE, against the build whose folder is given.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

export SUMI_NATIVE=$BUILD_DIR SUMI_PACKAGE

# Also links the command into bin/, as one would onto the PATH.
unpack() {
    mkdir bin '私の 道具'
    tar -xzf "$SUMI_ARCHIVE" -C '私の 道具'
    SUMI_PACKAGE=$(echo "$PWD/私の 道具"/*)
    ln -s "$SUMI_PACKAGE/sumi" bin
}

test_it_needs_only_the_c_library() {
    unpack
    equal "$(objdump -p bin/sumi | awk '$1 ~ /^(NEEDED|RPATH|RUNPATH)$/ && $2 !~ /^ld-linux/ { print $2 }' |
        sort | xargs)" 'libc.so.6 libm.so.6'
}

test_it_has_its_manual_and_licences() {
    unpack
    bash "$SOURCE_DIR/tests/install/contents_check.sh" bin
}

# With an empty file in its place, the lines break elsewhere.
test_it_reads_its_own_thai_dictionary() {
    unpack
    surface "text { 'ภาษาไทยเขียนติดกันไม่มีช่องว่าง', size = 0.3, width = 1.3,
        font = font.system 'Noto Sans Thai' }:fill 'red'"
    sumi render s.lua -o native.png
    bin/sumi render s.lua -o with.png
    : >"$SUMI_PACKAGE/thbrk.tri"
    bin/sumi render s.lua -o without.png
    cmp with.png native.png
    exits 1 cmp with.png without.png
}

test_the_examples_the_formats_and_the_gpu_from_another_folder() {
    unpack
    SUMI_EXAMPLES='*.lua fonts/*.lua jobs/blockout.lua' bash "$SOURCE_DIR/tests/install/examples_check.sh" bin
    bash "$SOURCE_DIR/tests/install/formats_check.sh" bin
    bash "$SOURCE_DIR/tests/command/gpu_test.sh" bin
}

run_tests
