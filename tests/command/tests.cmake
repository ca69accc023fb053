# Each NAME_test.sh drives the real command from a shell.
file(GLOB scripts CONFIGURE_DEPENDS command/*_test.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/(.*)_test\\.sh$" "\\1" name "${script}")
  add_test(NAME command/${name} COMMAND bash "${script}" "${PROJECT_BINARY_DIR}")
endforeach()

set_tests_properties(command/gpu PROPERTIES LABELS outside)
# The sanitizers cannot start under a cap on memory, and would spoil a count of it.
set_tests_properties(command/limits PROPERTIES LABELS outside)
