# A script that writes OUTPUT, a C file with the text of every file under FOLDER: see emit/template.h.
# TABLE names the array.

file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(rows "")
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND rows "    {\"${path}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"emit/template.h\"\n\nconst mark ${TABLE}[] = {\n${rows}    {0},\n};\n")
