# shellcheck shell=bash disable=SC2154 # libraries.sh sets $prefix and $jobs
# How each library is built, by the name of its source package. One recipe serves every system, and
# makes only the parts that sumi calls. A library comes after those that it needs.

build_zlib() {
    ./configure --static --uname=generic "--prefix=$prefix"
    make_in . install
    compile_library minizip contrib/minizip/{ioapi,unzip}.c # Assimp cannot be built without it
    install_headers minizip contrib/minizip/{ioapi,unzip}.h
    write_pc minizip "-lminizip -lz" "-I$prefix/include/minizip"
}

build_libdeflate() {
    make_in . libdeflate.a "CC=$CC" "AR=$AR" STATIC_LIB_SUFFIX=.a
    cp libdeflate.a "$prefix/lib"
    install_headers . libdeflate.h
    write_pc libdeflate -ldeflate
}

build_brotli() {
    cmake_configure -DBROTLI_DISABLE_TESTS=ON
    cmake_build brotlidec-static
    $AR rcs "$prefix/lib/libbrotlidec.a" _build/CMakeFiles/brotli{dec,common}-static.dir/c/*/*.o*
    install_headers brotli c/include/brotli/*.h
    write_pc libbrotlidec -lbrotlidec
}

build_libpng1_6() {
    with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES,HARDWARE_OPTIMIZATIONS}=OFF
}

build_libjpeg_turbo() {
    cmake_configure -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF
    cmake_build jpeg-static
    cp _build/libjpeg.a "$prefix/lib"
    install_headers . _build/jconfig.h jerror.h jmorecfg.h jpeglib.h
    write_pc libjpeg -ljpeg
}

build_libwebp() {
    cmake_configure -DWEBP_USE_THREAD=OFF \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
    cmake_build webpdecoder
    cp _build/libwebpdecoder.a "$prefix/lib"
    CFLAGS+=" -I." compile_library webpdemux src/demux/*.c # its target would build the encoder too
    install_headers webp src/webp/*.h
    write_pc libwebp -lwebpdecoder
    write_pc libwebpdemux "-lwebpdemux -lwebpdecoder"
}

build_libstb() {
    make_in . stb_image.o "CC=$CC"
    $AR rcs "$prefix/lib/libstb.a" stb_image.o
    install_headers stb stb_image.h
    write_pc stb -lstb "-I$prefix/include/stb"
}

build_giflib() {
    make_in . libgif.a "CC=$CC" "AR=$AR" "CFLAGS=-std=gnu99 $CFLAGS"
    cp libgif.a "$prefix/lib"
    install_headers . gif_lib.h
    write_pc libgif -lgif
}

build_lcms2() {
    autotools_configure --without-jpeg --without-tiff
    make_in src install
    install_headers . include/lcms2.h
    write_pc lcms2 -llcms2
}

build_libexif() {
    autotools_configure --disable-nls --disable-docs
    make_in libexif install
    write_pc libexif -lexif
}

build_expat() {
    cd expat || return
    sed -i 's/define XML_DTD$/& 1/' expat_config.h.cmake # Debian's security fixes compare it with 1
    with_cmake -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

# Its inner names have no prefix, and one is also sumi's.
build_jansson() {
    CFLAGS+=" -Dutf8_encode=jsonp_utf8_encode" with_cmake -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF \
        -DJANSSON_WITHOUT_TESTS=ON
}

# Debian's patches tie its Makefile to Linux. The sandbox opens none of the libraries left out.
build_lua5_4() {
    echo '#define DEB_HOST_MULTIARCH ""' >src/lua5.4-deb-multiarch.h
    rm src/{lua,luac,linit,liolib,loslib,loadlib}.c
    CFLAGS+=" -DLUA_COMPAT_5_3" compile_library lua5.4 src/*.c
    install_headers lua5.4 src/{lua,luaconf,lualib,lauxlib,lua5.4-deb-multiarch}.h
    write_pc lua5.4 -llua5.4 "-I$prefix/include/lua5.4"
}

# It takes zlib for WOFF, libpng for colour bitmaps and Brotli for WOFF2, if the prefix has them.
build_freetype() {
    with_cmake -DFT_DISABLE_{BZIP2,HARFBUZZ}=ON
}

build_harfbuzz() {
    with_cmake -DHB_HAVE_FREETYPE=ON -DHB_{BUILD_SUBSET,HAVE_CORETEXT}=OFF
}

build_fribidi() {
    autotools_configure --disable-debug --disable-deprecated CC_FOR_BUILD=cc CFLAGS_FOR_BUILD=-O1
    make_in lib install
    write_pc fribidi -lfribidi "-I$prefix/include/fribidi -DFRIBIDI_LIB_STATIC"
}

# On Linux it reads the setup and the caches of the system's own fontconfig.
build_fontconfig() {
    # Its paths have "/" on Windows too. Else a subfolder's cache gets a new name in each run.
    sed -i "s|case FC_DIR_SEPARATOR:|case '/':|" src/fccfg.c
    autotools_configure --disable-{docs,nls,cache-build} --sysconfdir=/etc --localstatedir=/var \
        --datadir=/usr/share
    make_in fc-case
    make_in fc-lang
    make_in src install
    make_in fontconfig install
    cp fontconfig.pc "$prefix/lib/pkgconfig"
}

# Only its tool needs iconv and the locale.
build_libdatrie() {
    autotools_configure --disable-doxygen-doc ac_cv_func_iconv_open=yes datrie_cv_langinfo_codeset=yes
    make_in datrie install
}

build_libthai() {
    autotools_configure --disable-{dict,doxygen-doc} --datadir=/usr/share \
        "DATRIE_CFLAGS=-I$prefix/include" "DATRIE_LIBS=-L$prefix/lib"
    make_in src install
    make_in include install
    write_pc libthai "-lthai -ldatrie"
}

build_libcsv() {
    compile_library csv libcsv.c
    install_headers . csv.h
}

build_libmicrohttpd() {
    autotools_configure --disable-{https,doc,examples,curl,bauth,dauth,postprocessor,httpupgrade}
    make_in src/microhttpd install
    install_headers . src/include/microhttpd.h
    cp libmicrohttpd.pc "$prefix/lib/pkgconfig"
}

# Its DllMain is for a DLL of its own. The rest is thousands of stubs, and with a section for each,
# MinGW's linker takes minutes.
build_libepoxy() {
    CFLAGS+=" -O0 -fno-function-sections -DDllMain=epoxy_dll_main" with_meson -Dglx=no -D{x11,tests}=false
    write_pc epoxy -lepoxy
}

# `cmake_unity` compiles many C++ files as one, which parses their headers once.
cmake_unity() {
    cmake_configure -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 "$@"
}

build_meshoptimizer() {
    CC=$CXX compile_library meshoptimizer src/{indexcodec,vertexcodec,vertexfilter}.cpp
    install_headers . src/meshoptimizer.h
}

# Its own library has the encoder too, so we join the decoder's parts.
build_draco() {
    local parts=(attributes core mesh metadata{,_dec} point_cloud points_dec compression_{bit_coders,decode,entropy}
        compression_{attributes,mesh,point_cloud}_dec)
    cmake_unity -DDRACO_JS_GLUE=OFF
    cmake_build "${parts[@]/#/draco_}"
    find _build -path '*/Unity/*' -name '*.o*' -exec "$AR" rcs "$prefix/lib/libdraco.a" {} +
    (cd src && find draco -name '*.h' -exec cp --parents -t "$prefix/include" {} +)
    install_headers draco _build/draco/draco_features.h
    write_pc draco -ldraco
}

# Only the importers of OBJ, FBX and glTF 1. Debian's patches ask for Draco, which those do not use.
build_assimp() {
    cp -r /usr/include/utf8cpp/* code # only headers, from libutfcpp-dev
    # These clash when files are compiled as one.
    sed -i 's/\bdesc\b/obj_desc/' code/AssetLib/Obj/ObjFileImporter.cpp
    sed -i 's/^class IOSystem;/namespace Assimp { & }/' code/PostProcessing/EmbedTexturesProcess.h
    printf '\n#undef %s' CreateDirectory DeleteFile >>code/Common/DefaultIOSystem.cpp
    mkdir _draco
    : >_draco/draco-config.cmake
    CXXFLAGS+=" -O1 -I$prefix/include -DASSIMP_BUILD_NO_GLTF2_IMPORTER" cmake_unity "-Ddraco_DIR=$PWD/_draco" \
        -DASSIMP_NO_EXPORT=ON -DASSIMP_BUILD_{OBJ,FBX,GLTF}_IMPORTER=ON \
        -DASSIMP_{BUILD_{ALL_IMPORTERS_BY_DEFAULT,TESTS,ASSIMP_TOOLS,ZLIB},WARNINGS_AS_ERRORS}=OFF
    cmake_build install
    write_pc assimp "-lassimp -lminizip -lz -lstb"
}
