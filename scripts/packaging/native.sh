# shellcheck shell=bash
# What the packages for Linux, Windows and macOS share.

# Debian's source packages, each after those that it needs.
NATIVE_LIBRARIES=(zlib libdeflate brotli libpng1.6 libjpeg-turbo libwebp libstb giflib lcms2 libexif
    expat jansson lua5.4 freetype harfbuzz fribidi fontconfig libdatrie libthai libcsv libmicrohttpd
    meshoptimizer draco assimp)
