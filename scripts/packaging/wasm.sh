# shellcheck shell=bash disable=SC2034,SC2154 # package.sh and libraries.sh share these variables
# The WebAssembly build, of which the npm package and the playground are made.

WASM_LIBRARIES=(zlib libdeflate brotli libpng1.6 libjpeg-turbo libwebp libstb giflib lcms2 libexif
    expat jansson lua5.4 freetype harfbuzz fribidi libdatrie libthai libcsv meshoptimizer draco assimp)

choose_system() {
    need_from_conda emscripten emscripten=4.0.9
    need_from_conda binaryen binaryen=121 # the one that comes with Emscripten fails at -O2
    export EMSCRIPTEN=$tools/emscripten/lib/emscripten-4.0.9 EM_BINARYEN_ROOT=$tools/binaryen
    export EMSDK_PYTHON=$tools/emscripten/bin/python3
    host=wasm32-unknown-none toolchain=$PWD/cmake/emscripten.cmake
    CC=$EMSCRIPTEN/emcc CXX=$EMSCRIPTEN/em++ AR=$EMSCRIPTEN/emar RANLIB=$EMSCRIPTEN/emranlib
    # The libraries are most of the download, and little of the time.
    system_flags="-Os -fno-PIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"
    use_system wasm
}

# Builds the two modules into build-wasm: see npm/CMakeLists.txt.
build_wasm() {
    need_node
    choose_system
    # Brotli goes without its dictionary, and libexif without its tags' descriptions. Configure
    # scripts link many small programs, which -Os would optimise at length.
    CFLAGS+=" -DBROTLI_EXTERNAL_DICTIONARY_DATA -DNO_VERBOSE_TAG_STRINGS" LDFLAGS="-O1 -Wno-version-check" \
        need_libraries "${WASM_LIBRARIES[@]}"
    build_sumi build-wasm "sumi_small sumi_whole"
}

# `add_modules FOLDER` adds the modules, and the files that they ask for.
add_modules() {
    cp build-wasm/{small,whole}.wasm /usr/share/libthai/thbrk.tri "$1"
    # For npm/binding/brotli.c. Debian's source has the dictionary only as an array.
    cc -c -fdata-sections -I"$sources/brotli/c/include" "$sources/brotli/c/common/dictionary.c" -o build-wasm/brotli.o
    objcopy -O binary -j .rodata.kBrotliDictionaryData build-wasm/brotli.o "$1/brotli.bin"
    # As npm/small/templates.c reads them.
    (cd src && find export -type f ! -name '*.[ch]' ! -name CMakeLists.txt | sort |
        while read -r path; do printf '%s\0' "$path" && cat "$path" && printf '\0'; done) >"$1/templates.bin"
}

# `add_toolchain_licences FOLDER`, for the C and C++ libraries that Emscripten links.
add_toolchain_licences() {
    (cd "$EMSCRIPTEN" && tail -n +1 LICENSE system/lib/{libc/musl/COPYRIGHT,{libcxx,compiler-rt}/LICENSE.TXT}) \
        >"$1/licenses/emscripten.txt"
}
