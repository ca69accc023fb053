# shellcheck shell=bash disable=SC2154 # tools.sh sets $tools, and a package's kind $host and $toolchain
# Builds the static libraries that a package links, each once, into a prefix for each system.
#
# Before `use_system`, a kind of package sets:
#   CC CXX AR RANLIB   the system's tools
#   host               its GNU triplet
#   toolchain          its CMake toolchain file, unless it is this machine
#   system_flags       any flags that all C and C++ needs there

# shellcheck source=scripts/packaging/sources.sh
source scripts/packaging/sources.sh
# shellcheck source=scripts/packaging/recipes.sh
source scripts/packaging/recipes.sh

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}

# `use_system NAME` sets $prefix, and $cmake_system: the options that build for it with CMake.
use_system() {
    prefix=$tools/libraries/$1
    mkdir -p "$prefix"/{built,include,lib/pkgconfig}
    export CC CXX AR RANLIB
    # Without fused multiply-adds, Arm's numbers are those of x86.
    export CFLAGS="-O2 -fPIC -ffunction-sections -ffp-contract=off -w ${system_flags:-}"
    export CXXFLAGS=$CFLAGS
    export PKG_CONFIG="pkg-config --static" PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
    cmake_system=(${toolchain:+--toolchain "$toolchain"} "-DCMAKE_PREFIX_PATH=$prefix"
        "-DCMAKE_FIND_ROOT_PATH=$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY")
}

# `need_libraries PACKAGE...` builds those that the prefix lacks, in that order. Each is a source
# package of Debian's with a recipe, which runs in a copy of the source.
need_libraries() {
    local package work
    for package; do
        need_source "$package"
        [[ ! -f $prefix/built/$package ]] || continue
        echo "Building $package in $prefix"
        work=$prefix/work/$package
        rm -rf "$work"
        mkdir -p "$prefix/work"
        cp -a "$sources/$package" "$work"
        (
            trap '(($? == 0)) || tail -n 30 "$work.log" >&3' EXIT
            cd "$work" || exit
            "build_${package//[.-]/_}"
        ) 3>&2 >"$work.log" 2>&1
        cp "$sources/$package.version" "$prefix/built/$package"
        rm -rf "$work" "$work.log"
    done
}

# What follows is for recipes.

# `cmake_configure OPTION...` configures the current folder into _build.
cmake_configure() {
    cmake -S . -B _build -G Ninja "${cmake_system[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG -DBUILD_SHARED_LIBS=OFF \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
}

cmake_build() {
    cmake --build _build --parallel "$jobs" --target "$@"
}

with_cmake() {
    cmake_configure "$@"
    cmake_build install
}

# Where it builds for another system, `meson_machine` is that one's system and processor.
with_meson() {
    local cross=()
    if [[ ${toolchain:-} ]]; then
        printf '%s\n' "[binaries]" "c = '$CC'" "ar = '$AR'" "[host_machine]" "endian = 'little'" \
            "system = '${meson_machine% *}'" {cpu,cpu_family}" = '${meson_machine#* }'" >_cross.ini
        cross=(--cross-file _cross.ini)
    fi
    meson setup _build "${cross[@]}" "--prefix=$prefix" --libdir=lib --buildtype=plain \
        --default-library=static "$@"
    ninja -C _build -j "$jobs" install
}

# `autotools_configure OPTION...`. CMake's compiler launcher, such as ccache, serves here too.
autotools_configure() {
    [[ -x configure ]] || autoreconf --install
    ./configure "--prefix=$prefix" ${toolchain:+"--host=$host"} --enable-static --disable-shared \
        --disable-dependency-tracking --disable-maintainer-mode \
        "CC=${CMAKE_C_COMPILER_LAUNCHER:-} $CC" "$@"
}

# `make_in FOLDER TARGET...` never makes the build system again, whatever its files' dates are.
make_in() {
    make -j "$jobs" -C "$@" ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
}

# `compile_library NAME FILE...` is for sources that have no build system of use to us.
compile_library() {
    local name=$1 file
    shift
    for file; do
        # shellcheck disable=SC2086 # each may be several words
        ${CMAKE_C_COMPILER_LAUNCHER:-} $CC $CFLAGS "-I$prefix/include" -c "$file" -o "$file.o"
    done
    $AR rcs "$prefix/lib/lib$name.a" "${@/%/.o}"
}

# `install_headers FOLDER FILE...`, where FOLDER is under the prefix's include/.
install_headers() {
    install -D -m 644 -t "$prefix/include/$1" "${@:2}"
}

# `write_pc NAME LIBS [CFLAGS]` writes pkg-config's NAME.pc, for a library that installs none of its own.
write_pc() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $(<"$sources/${PWD##*/}.version")" \
        "Libs: -L$prefix/lib $2" "Cflags: -I$prefix/include ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}
