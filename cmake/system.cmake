# What the build does differently for each system. SUMI_OS is its folder in src/os.

if(WIN32)
  set(SUMI_OS windows)
  set(SUMI_OS_LIBRARIES ws2_32)
  # For our own links, and not those of programs that use the library: see src/os/windows/maths.c.
  set(SUMI_OS_WRAPS -Wl,--wrap=sin,--wrap=cos,--wrap=sincos,--wrap=pow)
  set(SUMI_GL_LIBRARIES opengl32 gdi32)
  # GCC for Windows does not align its stack for wide vectors.
  set(SUMI_WIDE_VECTOR_OPTIONS $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  # As much stack as on Linux, which the limits on nesting count on.
  add_link_options(LINKER:--stack,8388608)
  if(NOT SUMI_CORE_ONLY)
    enable_language(RC)
    set(SUMI_COMMAND_RESOURCES "${CMAKE_CURRENT_LIST_DIR}/windows/sumi.rc")
  endif()
elseif(EMSCRIPTEN)
  set(SUMI_OS wasm)
  include("${CMAKE_CURRENT_LIST_DIR}/webassembly.cmake")
elseif(APPLE)
  set(SUMI_OS posix)
  set(SUMI_OS_LIBRARIES iconv)
  add_compile_definitions(_DARWIN_C_SOURCE)
  # Zig turns assertions off when it optimises.
  add_compile_options(-UNDEBUG)
else()
  set(SUMI_OS posix)
  set(SUMI_GL_LIBRARIES ${CMAKE_DL_LIBS})
endif()
