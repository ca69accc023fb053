# A toolchain file: WebAssembly, built with the Emscripten in $EMSCRIPTEN and run under Node.js.
set(EMSCRIPTEN_SYSTEM_PROCESSOR wasm32)
# Emscripten's file would hide the caller's libraries from pkg-config.
set(libraries "$ENV{PKG_CONFIG_LIBDIR}")
include("$ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
set(ENV{PKG_CONFIG_LIBDIR} "${libraries}")
