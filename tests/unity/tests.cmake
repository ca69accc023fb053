target_link_libraries(unity_helpers PUBLIC gpu_helpers)
set_tests_properties(unity/component unity/data unity/lives unity/model unity/passes unity/properties
  unity/shader unity/texture unity/ui PROPERTIES LABELS outside)
