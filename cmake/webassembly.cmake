# How the project's own C is compiled and linked as WebAssembly.

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
# Only the parts that draw are worth their size at -O2.
set(CMAKE_C_FLAGS_RELEASE -Oz)
set(SUMI_FAST_PARTS cpu cpu_baseline mtsdf gif)
# Emscripten's C library serves for these.
set(SUMI_OS_BORROWED posix/encoding.c posix/path.c posix/plain_locale.c posix/shell.c)
# For a program that the build runs, in Node.js.
set(SUMI_TOOL_LINK_OPTIONS -O1 -sNODERAWFS)
set(CMAKE_EXECUTABLE_SUFFIX .cjs)
add_compile_options(-msimd128)
# The stack lies lowest, so running off its end stops the module and overwrites nothing.
add_link_options(-Os -Wno-version-check -sSTACK_SIZE=8MB -Wl,--stack-first
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=16MB)

# sumi_wasm_module(NAME [SMALL] SOURCE...) makes NAME.wasm, which npm/lib/library.js runs. A small
# one has the stand-ins of npm/small.
function(sumi_wasm_module name)
  cmake_parse_arguments(module "SMALL" "" "" ${ARGN})
  add_executable(sumi_${name} ${module_UNPARSED_ARGUMENTS})
  set_target_properties(sumi_${name} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(sumi_${name} PRIVATE "${PROJECT_SOURCE_DIR}/cli" "${PROJECT_SOURCE_DIR}/npm")
  target_link_libraries(sumi_${name} PRIVATE sumi_command sumi_internal)
  target_link_options(sumi_${name} PRIVATE
    --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_malloc,_free
    LINKER:--wrap=BrotliDecoderDecompress)
  if(module_SMALL)
    target_link_libraries(sumi_${name} PRIVATE sumi_stand_ins)
  endif()
endfunction()
