#!/usr/bin/env bash
# Every code block of the manual that is a whole surface draws something. The reference's blocks are
# the files of examples/reference, which are tested as examples.
# shellcheck source=tests/command/harness.sh
source "$(dirname "$0")/../command/harness.sh"

# Saves each Lua block of some pages that returns a surface, as PAGE-LINE.lua.
save_surfaces() {
    awk '
        /^ *```lua$/ { name = FILENAME; gsub(/.*\/|\.md$/, "", name); name = name "-" FNR ".lua"; code = ""; next }
        /^ *```$/ { if (name && code ~ /return surface/) printf "%s", code >name; name = "" }
        name { code = code $0 "\n" }
    ' "$@"
}

# Prints the name of each surface here that fails, or that leaves its picture empty.
blank_surfaces() {
    local file
    for file in *.lua; do
        sumi render "$file" --size 48x48 --time 1 -o picture.png &&
            [[ $(convert picture.png -alpha extract -format '%[max]' info:) != 0 ]] || echo "$file"
    done
}

test_each_surface_in_the_manual_draws() {
    local examples=$SOURCE_DIR/examples
    cp "$examples"/articles/lib/*.png "$examples/seal.png" "$examples/jobs/livery/racer.glb" .
    save_surfaces "$SOURCE_DIR"/README.md "$SOURCE_DIR"/docs/*.md
    rm reference-*.lua
    equal "$(blank_surfaces)" ''
}

test_a_broken_or_empty_surface_is_seen() {
    # shellcheck disable=SC2016 # they are fences
    printf '  ```lua\n  %s\n  ```\n' 'return surface { fil "red" }' 'return surface {}' \
        'return surface { fill "red" }' 'fil "red"' >page.md
    save_surfaces page.md
    equal "$(blank_surfaces 2>/dev/null | xargs)" 'page-1.lua page-4.lua'
}

# `follow_steps PAGE` does what the page's "From nothing" section says, in an empty project: it copies
# the examples that are linked, or saves the surface, and exports. The scripts that it names must appear.
follow_steps() {
    local steps=$PWD/steps.md file words
    awk '/^## /{ inside = /From nothing/ } inside' "$SOURCE_DIR/docs/$1" >"$steps"
    read -r -a words < <(grep -m1 -o 'sumi export [^`]*' "$steps")
    mkdir "$1" && cd "$1" || return
    save_surfaces "$steps"
    if [[ $(listing .) ]]; then
        mv steps-*.lua "${words[2]}"
    else
        grep -o '](\.\./examples/[^)]*' "$steps" | cut -c 6- | xargs -I {} cp "$SOURCE_DIR/{}" .
    fi
    exits 0 "${words[@]}"
    while read -r file; do
        contains "$(listing Assets)" "/$file"
    done < <(grep -o '[A-Za-z]*\.cs' "$steps" || true)
    cd .. || return
}

test_each_way_into_unity_can_be_followed() {
    local page
    for page in unity.md unity-ui.md unity-textures.md vrchat.md; do follow_steps "$page"; done
}

run_tests
