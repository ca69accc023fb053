# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with native.sh and libraries.sh
# A zip file for 64-bit Windows, with the command and the DLL. MinGW builds it.

# shellcheck source=scripts/packaging/native.sh
source scripts/packaging/native.sh
libraries+=(libepoxy)

choose_system() {
    host=x86_64-w64-mingw32 toolchain=$PWD/cmake/mingw.cmake meson_machine='windows x86_64'
    CC=$host-gcc-posix CXX=$host-g++-posix AR=$host-ar RANLIB=$host-ranlib
    use_system windows
}

make_package() {
    need_packages windows
    build_native windows-x64 'sumi_command sumi_shared'
    "$host-strip" -o "$staged/sumi.exe" "$built/sumi.exe"
    "$host-strip" -o "$staged/sumi.dll" "$built/sumi.dll"
    cp -r include "$staged"
    install -D -m 644 -t "$staged/lib" "$built/libsumi.dll.a" "$built/sumi.def"
    cp /usr/share/doc/mingw-w64-common/copyright "$staged/licenses/mingw-w64.txt"

    local zip=$PWD/dist/${staged##*/}.zip
    rm -f "$zip"
    (cd "${staged%/*}" && zip -q -r -X "$zip" "${staged##*/}")
}
