# shellcheck shell=bash disable=SC2034,SC2154 # the variables are shared with native.sh and libraries.sh
# For Linux on this machine's processor: a Debian package, which uses the system's libraries, and a
# tarball whose command needs only the C library.

# shellcheck source=scripts/packaging/native.sh
source scripts/packaging/native.sh
libraries+=(libepoxy)

choose_system() {
    CC=gcc CXX=g++ AR=ar RANLIB=ranlib
    use_system linux
}

make_debian_package() {
    configure build-package/deb "-DSUMI_WERROR=${SUMI_WERROR:-OFF}"
    cmake --build build-package/deb --parallel "$jobs"
    cpack --config build-package/deb/CPackConfig.cmake -B build-package/deb >/dev/null
    mv build-package/deb/sumi_*.deb dist
}

make_package() {
    make_debian_package
    build_native "linux-$(uname -m)" sumi_command '-DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++ -static-libgcc'
    strip -o "$staged/sumi" "$built/sumi"
    write_tarball
}
