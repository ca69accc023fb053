# shellcheck shell=bash disable=SC2154 # tools.sh sets $tools
# Debian 12's source packages, with their security fixes. apt checks each against Debian's signature.

sources=$tools/sources

# Debian's patches to these change only how it packages them, so their authors' tarballs are enough.
UNPATCHED_SOURCES=" libdatrie libepoxy libthai "

start_source_apt() {
    local mirror security
    mirror=$(debian_mirror Debian)
    security=$(debian_mirror Debian-Security)
    start_private_apt "$sources/apt" deb-src "$mirror bookworm" "$security bookworm-security"
}

# Into the current folder, as one folder beside the files that were fetched.
fetch_source() {
    if [[ $UNPATCHED_SOURCES == *" $1 "* ]]; then
        private_apt "$sources/apt" source --only-source --tar-only "$1"
        tar -xf ./*.orig.tar.*z
    elif ! private_apt "$sources/apt" source --only-source "$1" >/dev/null; then
        echo "Warning: the mirror lacks the newest $1. Taking that of the last point release." >&2
        private_apt "$sources/apt" source --only-source "$1/bookworm" >/dev/null
    fi
}

# `need_source PACKAGE` unpacks it as $sources/PACKAGE, and puts its version in PACKAGE.version.
need_source() (
    mkdir -p "$sources"
    exec 9>"$sources/lock"
    flock 9
    [[ ! -d $sources/$1 ]] || return 0
    # The archive drops a version when a fix replaces it, so an old index is of no use.
    [[ $(find "$sources/apt/status" -mmin -60 2>/dev/null) ]] || start_source_apt
    rm -rf "$sources/fetching"
    mkdir "$sources/fetching"
    cd "$sources/fetching" || return
    fetch_source "$1"
    find . -maxdepth 1 -type f \( -name '*.dsc' -o -name '*.orig.tar.*z' \) | sort |
        sed -E 's/^[^_]*_//; s/\.(dsc|orig\.tar\..z)$//; q' >"$sources/$1.version"
    mv ./*/ "$sources/$1"
    rm -rf "$sources/fetching"
)
