# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with native.sh and libraries.sh
# A tarball with the command for macOS on Arm. Zig builds it, and signs it as that system requires.

# shellcheck source=scripts/packaging/native.sh
source scripts/packaging/native.sh

choose_system() {
    need_zig
    host=aarch64-apple-darwin toolchain=$PWD/cmake/macos.cmake
    CC=$ZIG_TOOLS/cc CXX=$ZIG_TOOLS/c++ AR=$ZIG_TOOLS/ar RANLIB=$ZIG_TOOLS/ranlib
    # Older zlib and libpng take TARGET_OS_MAC for the Mac OS of the last century.
    system_flags=-fno-define-target-os-macros
    use_system macos
    cp scripts/packaging/libiconv.tbd "$prefix/lib"
}

make_package() {
    build_native macos-arm64 sumi_command -DSUMI_GPU=OFF \
        "-DCMAKE_EXE_LINKER_FLAGS=-s -Wl,-dead_strip -L$tools/libraries/macos/lib"
    cp "$built/sumi" "$staged"
    cp "$tools/zig/lib/zig/libcxx/LICENSE.TXT" "$staged/licenses/libc++.txt"
    write_tarball
}
