# The libraries for other programs, sumi::sumi (shared) and sumi::static. They show only sumi_*.

get_property(parts GLOBAL PROPERTY SUMI_PARTS)
get_property(objects GLOBAL PROPERTY SUMI_OBJECTS)
get_property(libraries GLOBAL PROPERTY SUMI_LIBRARIES)
get_property(link_flags GLOBAL PROPERTY SUMI_LINK_FLAGS)
list(TRANSFORM link_flags PREPEND -l REGEX "^[^-/]")
list(APPEND link_flags -pthread -lm)
list(REMOVE_DUPLICATES link_flags)

add_library(sumi_shared SHARED ${objects})
# A minor release may add fields to the _desc structs, so programs are recompiled for it.
set_target_properties(sumi_shared PROPERTIES EXPORT_NAME sumi VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(sumi_shared PRIVATE ${libraries} Threads::Threads m)
if(NOT APPLE)
  target_link_options(sumi_shared PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map")
endif()
if(WIN32)
  # Microsoft's `lib /def:sumi.def` makes its own kind of import library.
  set_target_properties(sumi_shared PROPERTIES PREFIX "")
  target_link_options(sumi_shared PRIVATE
    "LINKER:--export-all-symbols,--output-def,${PROJECT_BINARY_DIR}/sumi.def")
endif()

# In an archive of many objects, inner names such as `fail` would clash with a program's own. So the
# objects are joined into one, whose inner names can then be made local. Apple's linker does both.
set(joined "${PROJECT_BINARY_DIR}/sumi.o")
if(NOT APPLE)
  set(make_local COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=sumi_* "${joined}")
endif()
# C++'s inline functions lie in groups, of which a linker keeps one by each name. Local ones must stay.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND make_local --remove-section=.group)
endif()
add_custom_command(OUTPUT "${joined}"
  COMMAND "${CMAKE_C_COMPILER}" -r -nostdlib ${SUMI_OS_WRAPS} -o "${joined}" ${objects}
  ${make_local}
  DEPENDS ${parts} ${objects} COMMAND_EXPAND_LISTS VERBATIM)
add_library(sumi_static STATIC "${joined}")
set_target_properties(sumi_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)
target_link_libraries(sumi_static INTERFACE ${link_flags})

foreach(library sumi_shared sumi_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME sumi)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(sumi::sumi ALIAS sumi_shared)
add_library(sumi::static ALIAS sumi_static)
if(TARGET sumi_command)
  add_executable(sumi::command ALIAS sumi_command)
endif()
