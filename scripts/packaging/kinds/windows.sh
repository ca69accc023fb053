# shellcheck shell=bash
# A zip file for 64-bit Windows, built with MinGW.

# shellcheck source=scripts/packaging/native.sh
source scripts/packaging/native.sh

choose_system() {
    host=x86_64-w64-mingw32 toolchain=$PWD/cmake/mingw.cmake meson_machine='windows x86_64'
    CC=$host-gcc-posix CXX=$host-g++-posix AR=$host-ar RANLIB=$host-ranlib
    use_system windows
}

make_package() {
    need_packages windows
    choose_system
    need_libraries "${NATIVE_LIBRARIES[@]}"
}
