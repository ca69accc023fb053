sumi_part(cpu)

# The kernels are printed from the vocabulary. A cross build runs this under its emulator, unless
# SUMI_PRINT_KERNELS names one that was built for this machine.
add_executable(sumi_print_kernels EXCLUDE_FROM_ALL generate/print_kernels.c kernels.c placing.c scalar.c
  $<TARGET_OBJECTS:sumi_base> $<TARGET_OBJECTS:sumi_graph> $<TARGET_OBJECTS:sumi_vocabulary>)
target_include_directories(sumi_print_kernels PRIVATE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(sumi_print_kernels PRIVATE Threads::Threads m)
target_link_options(sumi_print_kernels PRIVATE ${SUMI_TOOL_LINK_OPTIONS})
set(kernels "${CMAKE_CURRENT_BINARY_DIR}/kernels.c")
if(NOT SUMI_PRINT_KERNELS)
  set(SUMI_PRINT_KERNELS sumi_print_kernels)
endif()
add_custom_command(OUTPUT "${kernels}" COMMAND "${SUMI_PRINT_KERNELS}" "${kernels}"
  DEPENDS "${SUMI_PRINT_KERNELS}" VERBATIM)
add_custom_target(sumi_kernels DEPENDS "${kernels}")

# GCC would otherwise undo the interleaving of their vectors.
set_source_files_properties("${kernels}" PROPERTIES
  COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-tree-ter>)

file(GLOB wide_sources CONFIGURE_DEPENDS wide/*.c)
function(add_level name)
  sumi_part(cpu_${name} SOURCES ${wide_sources} "${kernels}")
  add_dependencies(sumi_cpu_${name} sumi_kernels)
  target_compile_options(sumi_cpu_${name} PRIVATE ${ARGN})
endfunction()

add_level(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  add_level(avx2 -DSUMI_LEVEL_AVX2 -mavx2 -mfma -mbmi ${SUMI_WIDE_VECTOR_OPTIONS})
  add_level(avx512 -DSUMI_LEVEL_AVX512 -mavx512f -mavx512dq -mavx512bw -mavx512vl -mfma -mbmi
    ${SUMI_WIDE_VECTOR_OPTIONS})
endif()

# The kernels are straight-line arithmetic, and instrumenting them takes minutes for each level.
if(SUMI_SANITIZE)
  set_property(SOURCE "${kernels}" APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
endif()
