# shellcheck shell=bash disable=SC2154 # package.sh sets $version and $jobs
# What the packages for Linux, Windows and macOS share. Each unpacks to one folder, with the command
# at its top.

# Debian's source packages, each after those that it needs.
libraries=(zlib libdeflate brotli libpng1.6 libjpeg-turbo libwebp libstb giflib lcms2 libexif expat
    jansson lua5.4 freetype harfbuzz fribidi fontconfig libdatrie libthai libcsv libmicrohttpd
    meshoptimizer draco assimp)

# Builds the one program that a build runs, for this machine, and sets $print_kernels to it. It comes
# before `use_system`.
build_kernel_printer() {
    configure build-package/host -DSUMI_CORE_ONLY=ON "-DSUMI_WERROR=${SUMI_WERROR:-OFF}"
    cmake --build build-package/host --parallel "$jobs" --target sumi_print_kernels
    print_kernels=$PWD/build-package/host/src/cpu/sumi_print_kernels
}

# `build_native SYSTEM TARGETS [CMAKE OPTION...]` builds into $built, and starts the package's folder,
# $staged, with all but the binaries. The kind's `choose_system` calls `use_system`.
build_native() {
    built=build-package/${1%-*} staged=build-package/sumi-$version-$1
    build_kernel_printer
    choose_system
    need_libraries "${libraries[@]}"
    build_sumi "$built" "$2" "-DSUMI_PRINT_KERNELS=$print_kernels" "${@:3}"
    rm -rf "$staged"
    add_manual "$staged"
    add_licences "$staged" "${libraries[@]}"
    cp /usr/share/libthai/thbrk.tri "$staged"
}

write_tarball() {
    tar -czf "dist/${staged##*/}.tar.gz" --sort=name --owner=0 --group=0 -C "${staged%/*}" "${staged##*/}"
}
