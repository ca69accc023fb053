add_test(NAME install/install
  COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/install_test.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(install/install PROPERTIES LABELS outside)
