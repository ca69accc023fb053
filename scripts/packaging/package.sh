# shellcheck shell=bash
# What every kind of package shares.

# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/packaging/libraries.sh
source scripts/packaging/libraries.sh

# shellcheck disable=SC2034 # the kinds use it
version=$(sed -n 's/^project(sumi VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# `build_sumi FOLDER TARGETS [CMAKE OPTION...]` builds for the system in use, against its prefix.
build_sumi() {
    local folder=$1 targets
    read -r -a targets <<<"$2"
    shift 2
    local flags="${system_flags:-} -isystem $prefix/include"
    CFLAGS=$flags CXXFLAGS=$flags configure "$folder" "${cmake_system[@]}" \
        "-DSUMI_WERROR=${SUMI_WERROR:-OFF}" "$@"
    cmake --build "$folder" --parallel "$jobs" --target "${targets[@]}"
}

# The manual and the examples lie side by side, as the manual's links expect.
add_manual() {
    mkdir -p "$1"
    cp -r README.md LICENSE docs examples "$1"
}

# `add_licences FOLDER PACKAGE...` writes FOLDER/licenses, with the terms of each source package.
add_licences() {
    local folder=$1/licenses package
    shift
    mkdir -p "$folder"
    cp scripts/packaging/licenses.txt "$folder/README.txt"
    for package; do
        printf '  %-16s %s\n' "$package" "$(<"$sources/$package.version")" >>"$folder/README.txt"
        find "$sources/$package" -maxdepth 2 -type f \( -path '*/debian/copyright' -o \
            -regex ".*/$package/\(COPYING\|LICENSE\)[^/]*" \) -print0 | sort -z |
            xargs -0 tail -n +1 | sed "s|^==> $sources/|==> |" >"$folder/$package.txt"
        [[ -s $folder/$package.txt ]] || { echo "$package has no licence" >&2 && return 1; }
    done
    [[ ! -f $folder/assimp.txt ]] || cp /usr/share/doc/libutfcpp-dev/copyright "$folder/utfcpp.txt"
    # Debian's summaries refer to these for the full text.
    cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1} "$folder"
}
