#!/usr/bin/env bash
# Every file and heading that the manual links to is there.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

# Prints the anchor of each heading of a page, as GitHub makes them.
anchors() {
    perl -CSD -ne 'next unless s/^#+ //; s/\]\(.*?\)//g; s/[^\w -]//g; tr/ /-/; print lc, "\n"' "$1"
}

leads_somewhere() {
    local page=$1 file=${2%%#*} anchor=${2#*#}
    [[ ! $file ]] || page=${page%/*}/$file
    [[ -e $page ]] && { [[ $2 != *'#'* ]] || grep -qxF -- "$anchor" <(anchors "$page"); }
}

# Prints the relative links and pictures of some pages that lead nowhere.
broken_links() {
    local page link
    for page in "$@"; do
        while read -r link; do
            leads_somewhere "$page" "$link" || echo "${page##*/}: $link"
        done < <(grep -oP '\]\(\K[^:() ]+(?=\))|<img src="\K[^:"]+(?=")' "$page" || true)
    done
}

test_the_manual_has_no_broken_link() {
    shopt -s nullglob
    equal "$(broken_links "$SOURCE_DIR"/{.,docs,examples/*}/*.md)" ''
}

test_a_broken_link_is_seen() {
    printf '%s\n' '# The top' '[a](a.md#the-top), [b](b.md), [c](https://example.com/c.md) and [d](#end)' \
        '<img src="e.png">' >a.md
    equal "$(broken_links ./a.md | xargs)" 'a.md: b.md a.md: #end a.md: e.png'
}

run_tests
