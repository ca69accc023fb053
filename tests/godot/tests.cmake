set_tests_properties(godot/engine PROPERTIES LABELS outside)
