set_tests_properties(godot/data godot/engine godot/half_floats godot/model godot/texture
  PROPERTIES LABELS outside)
target_link_libraries(godot_helpers PUBLIC mesh_helpers)
