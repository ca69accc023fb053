# Builds a folder of text files into the program. The build runs this file again, as a script.

set(SUMI_NOT_EMBEDDED "(\\.([ch]|cpp|inc)|CMakeLists\\.txt)$")

# sumi_embed(TABLE FOLDER RESULT [EXCEPT REGEX])
# Sets RESULT to a generated C file, whose array TABLE has the text of every file under FOLDER but
# C, C++, CMake and those that match REGEX, by its path: see base/template.h.
function(sumi_embed table folder result)
  cmake_parse_arguments(embed "" EXCEPT "" ${ARGN})
  string(JOIN "|" left_out "${SUMI_NOT_EMBEDDED}" ${embed_EXCEPT})
  string(TOLOWER "${table}.c" name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  get_filename_component(folder "${folder}" ABSOLUTE)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  list(FILTER files EXCLUDE REGEX "${left_out}")
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DTABLE=${table}" "-DFOLDER=${folder}" "-DOUTPUT=${output}"
      "-DLEFT_OUT=${left_out}" -P "${script}")
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
list(FILTER paths EXCLUDE REGEX "${LEFT_OUT}")
set(rows "")
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND rows "    {\"${path}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"base/template.h\"\n\nconst embedded_file ${TABLE}[] = {\n${rows}    {0},\n};\n")
