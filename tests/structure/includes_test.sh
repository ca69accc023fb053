#!/usr/bin/env bash
# The sources keep the order of their folders, and scripts/check-includes sees when they do not.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

CHECK=$SOURCE_DIR/scripts/check-includes

test_the_sources_keep_the_rules() {
    exits 0 "$CHECK"
}

# `with_include STATUS FILE HEADER` checks a small tree in which that file includes that header.
with_include() {
    rm -rf src cli
    mkdir -p src/{base,os,graph/deep,lua} cli/preview
    printf '%s\n' base os graph lua >src/folders.txt
    touch src/{base,os,graph,lua}/a.h cli/a.h
    mkdir -p "${2%/*}"
    printf '\n#include %s\n' "$3" >"$2"
    exits "$1" "$CHECK" .
}

test_a_folder_includes_only_earlier_ones() {
    with_include 0 src/graph/deep/b.c '"os/a.h"'
    with_include 0 src/graph/deep/b.c '"../a.h"'
    with_include 1 src/graph/deep/b.c '"lua/a.h"'
    equal "$said" 'src/graph/deep/b.c:2: graph/ includes src/lua/a.h, of a later folder'
    with_include 1 src/base/b.h '<os/a.h>'
    with_include 1 src/graph/b.c '"../lua/a.h"'
    with_include 1 src/lua/b.c '"../../cli/a.h"'
    with_include 1 src/unlisted/b.c '"base/a.h"'
    contains "$said" 'not in src/folders.txt'
}

test_the_command_includes_only_base_and_os() {
    with_include 0 cli/b.c '"os/a.h"'
    with_include 0 cli/preview/b.c '"../a.h"'
    with_include 1 cli/preview/b.c '"graph/a.h"'
    contains "$said" 'the inner header src/graph/a.h'
    with_include 1 cli/b.c '"../src/lua/a.h"'
}

test_only_os_includes_the_systems_headers() {
    with_include 0 src/os/b.c '<sys/stat.h>'
    with_include 0 src/base/b.c '<stdio.h>'
    with_include 1 src/base/b.c '<unistd.h>'
    with_include 1 cli/b.c '<sys/stat.h>'
    contains "$said" 'only src/os/ may include <sys/stat.h>'
}

test_only_os_knows_the_system() {
    with_include 0 src/os/b.c '<stdio.h>'
    echo '#ifdef _WIN32' >>src/os/b.c
    echo 'list_remove(a); // _WIN32 has no strndup(a)' >cli/b.c
    exits 0 "$CHECK" .
    printf '#if defined(__APPLE__)\nf = fopen(path, "rb");\n' >src/graph/deep/b.c
    exits 1 "$CHECK" .
    equal "$said" 'src/graph/deep/b.c:1: only src/os/ may test for __APPLE__
src/graph/deep/b.c:2: only src/os/ may call fopen'
}

run_tests
