# Turns the stage and the plan, which are written for Godot 3, into GDScript for Godot 4.
# What differs by more than spelling is in engine.gd.
s/yield\((.*), "completed"\)/await \1/
s/yield\((\w+), "(\w+)"\)/await \1.\2/
s/\.connect\(("\w+"), self, "(\w+)"\)/.connect(\1, \2)/
s/\bidle_frame\b/process_frame/
s/\bVisualServer\b/RenderingServer/g
s/\bSpatial\b/Node3D/g
s/\b(Camera|DirectionalLight|MeshInstance|Transform)\b/\13D/g
s/\bSpatialMaterial\b/StandardMaterial3D/
s/\.([gs]et)_surface_material\(/.\1_surface_override_material(/
s/\bViewport\b/SubViewport/g
s/\bTexture\b/Texture2D/g
s/\bCubeMesh\b/BoxMesh/
s/\bPoolIntArray\b/PackedInt32Array/
s/\bColor\.(white|black)\b/Color.\U\1/g
s/\b([gs]et_shader_param)\b/\1eter/g
s/\bOS\.get_ticks_usec\b/Time.get_ticks_usec/g
s/\bOS\.get_unix_time\b/Time.get_unix_time_from_system/
s/\bdeg2rad\b/deg_to_rad/g
s/\bparse_json\b/JSON.parse_string/
s/\.add_(normal|uv)\(/.set_\1(/
s/\.create_from_data\(/.set_data(/
s/\.find_node\(/.find_child(/
s/\.get_data\(/.get_image(/
s/\.get_len\(/.get_length(/
s/\.instance\(/.instantiate(/
s/\.invert\(/.reverse(/
s/\.to_utf8\(/.to_utf8_buffer(/
s/\.msaa\b/.msaa_3d/
s/\.own_world\b/.own_world_3d/
s/\.rect_size\b/.size/
s/\.translation\b/.position/
s/PoolStringArray\((\w+)\)\.join\((" ")\)/\2.join(\1)/
s/ResourceSaver\.save\(("[^"]*"), (\w+)\)/ResourceSaver.save(\2, \1)/
/\.(un)?lock\(\)$/d
