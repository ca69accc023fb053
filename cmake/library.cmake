# The library is made of parts, one or two for each folder of src/.

# sumi_part(NAME [FOLDER dir] [SOURCES file...] [PACKAGES pkg-config-name...] [LIBRARIES lib...])
# Without SOURCES it takes every .c file of FOLDER, by default the calling one. A part that names
# packages or libraries is left out of the core.
function(sumi_part name)
  cmake_parse_arguments(part "" "FOLDER" "SOURCES;PACKAGES;LIBRARIES" ${ARGN})
  if(SUMI_CORE_ONLY AND (part_PACKAGES OR part_LIBRARIES))
    return()
  endif()
  if(NOT part_SOURCES)
    file(GLOB part_SOURCES CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${part_FOLDER}/*.c")
  endif()
  add_library(sumi_${name} OBJECT ${part_SOURCES})
  target_include_directories(sumi_${name} PRIVATE
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  if(name IN_LIST SUMI_FAST_PARTS)
    target_compile_options(sumi_${name} PRIVATE -O2)
  endif()
  if(part_PACKAGES)
    pkg_check_modules(sumi_${name} REQUIRED QUIET ${part_PACKAGES})
    target_include_directories(sumi_${name} SYSTEM PRIVATE ${sumi_${name}_INCLUDE_DIRS})
    target_compile_options(sumi_${name} PRIVATE ${sumi_${name}_CFLAGS_OTHER})
  endif()
  set_property(GLOBAL APPEND PROPERTY SUMI_LINK_FLAGS ${sumi_${name}_LDFLAGS} ${part_LIBRARIES})
  list(APPEND part_LIBRARIES ${sumi_${name}_LINK_LIBRARIES})
  set_property(GLOBAL APPEND PROPERTY SUMI_PARTS sumi_${name})
  set_property(GLOBAL APPEND PROPERTY SUMI_OBJECTS $<TARGET_OBJECTS:sumi_${name}>)
  set_property(GLOBAL APPEND PROPERTY SUMI_LIBRARIES ${part_LIBRARIES})
endfunction()

# sumi_internal is the whole library with its inner names and headers in reach, for the command,
# the tests and the benchmarks.
function(sumi_link_library)
  get_property(objects GLOBAL PROPERTY SUMI_OBJECTS)
  get_property(libraries GLOBAL PROPERTY SUMI_LIBRARIES)
  add_library(sumi_internal STATIC ${objects})
  target_include_directories(sumi_internal PUBLIC
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(sumi_internal PUBLIC ${libraries} Threads::Threads m)
endfunction()
