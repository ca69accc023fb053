# A toolchain file: macOS on Arm, built with Zig, which needs no SDK. ZIG_TOOLS in the environment
# names a folder with the scripts cc, c++, ar and ranlib, as scripts/package makes it.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_SYSTEM_VERSION 20)
set(CMAKE_C_COMPILER "$ENV{ZIG_TOOLS}/cc")
set(CMAKE_CXX_COMPILER "$ENV{ZIG_TOOLS}/c++")
set(CMAKE_AR "$ENV{ZIG_TOOLS}/ar" CACHE FILEPATH "")
set(CMAKE_RANLIB "$ENV{ZIG_TOOLS}/ranlib" CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "Nothing is installed, so none is needed")
