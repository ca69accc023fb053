# Draws materials into files, and answers questions about them. The test writes plan.gd, which
# extends this and says what to draw. For Godot 4, both pass through ../godot4/upgrade.sed.
extends "engine.gd"

const FLOAT_FORMATS := [Image.FORMAT_RF, Image.FORMAT_RGF, Image.FORMAT_RGBF, Image.FORMAT_RGBAF]

var material: ShaderMaterial
var half_floats := false
var sunlit := false
var sun_angles := [Vector3.ZERO]
var tint := Color.white
# How many times larger than its picture a texture node is.
var kept_scale := 1
# Properties to set in the next picture's own frame, after the material has got ready for it.
var late_changes := {}

var _frames_since_picture := 0
# An export's texture node. While there is one, a canvas's picture is taken from it.
var _keeper = null
var _draws := 0
# The path of an export that reads its model, less any ending, and the ending of that model.
var _model_stem := ""
var _model_ending := ""


func _initialize() -> void:
	answer("renderer", renderer())
	make_warnings_errors()
	_quit_when_stalled()
	yield(self, "idle_frame")
	yield(self, "idle_frame")
	yield(call("run"), "completed")
	answer("finished", "yes")
	quit()


func answer(question: String, reply) -> void:
	print("answer ", question, ": ", reply)


func open(path: String) -> void:
	material = load(path).duplicate()
	material.playing = false


func open_model(stem: String, ending: String) -> void:
	open(stem + ".tres")
	_model_stem = stem
	_model_ending = ending


func open_texture(path: String, mipmaps: bool) -> void:
	_keeper = load(path).new()
	_keeper.mipmaps = mipmaps
	var _connected: int = _keeper.connect("drawn", self, "_count_draw")
	root.add_child(_keeper)
	material = _keeper.material
	material.playing = false


func close_texture() -> void:
	_keeper.free()
	_keeper = null


# How often the texture is drawn in 1,000 frames at 60 a second, in each of which `values` are set.
func count_draws(question: String, values: Dictionary) -> void:
	_draws = 0
	for frame in 1000:
		_frames_since_picture = 0
		material.time = (frame + 0.5) / 60.0
		material.fixed_now = 3600.0 + material.time
		for parameter in values:
			material.set_parameter(parameter, values[parameter])
		yield(VisualServer, "frame_post_draw")
	answer(question, _draws)
	yield(self, "idle_frame")


# Through the script's property, which has a prefix if Godot has taken the name.
func set_parameter(name: String, value) -> void:
	var property := name.replace(" ", "_")
	if ("param_" + property) in material:
		property = "param_" + property
	assert(property in material)
	material.set(property, value)


func draw_canvas(name: String, width: int, height: int) -> void:
	var view := _view(width, height, true)
	var item: Control = _kept_picture(view) if _keeper else _shaded_item()
	item.rect_size = view.size
	item.modulate = tint
	view.add_child(item)
	yield(_save(view, name), "completed")


# The quad of side 1, filling the picture.
func draw_quad(name: String, side: int, other: Material = null) -> void:
	var quad := node_of(QuadMesh.new())
	if other:
		quad.material_override = other
	var camera := Camera.new()
	camera.set_orthogonal(1.0, 0.5, 2.0)
	camera.translation.z = 1.0
	yield(_save(_scene(_view(side, side, false), quad, camera), name), "completed")


func draw_mesh(name: String, side: int, model: Spatial, centre: Vector3, eye: Vector3) -> void:
	var camera := Camera.new()
	camera.set_perspective(40.0, eye.length() / 20.0, eye.length() * 2.0)
	camera.transform = Transform(Basis(), centre + eye).looking_at(centre, Vector3.UP)
	var view := _scene(_view(side, side, false), model, camera)
	view.msaa = Viewport.MSAA_4X
	view.set("mesh_lod_threshold", 0.0) # or Godot 4 draws a simpler mesh
	yield(_save(view, name), "completed")


# The direction from a mesh to sumi's camera, whose angles are in degrees.
func orbit(yaw: float, pitch: float) -> Vector3:
	return Vector3.BACK.rotated(Vector3.RIGHT, deg2rad(-pitch)).rotated(Vector3.UP, deg2rad(yaw))


func node_of(mesh: Mesh) -> MeshInstance:
	var part := MeshInstance.new()
	part.mesh = mesh
	part.material_override = material
	return part


# fold.gltf, as the editor has imported it.
func imported_model() -> Spatial:
	var model: Spatial = load("res://fold.gltf").instance()
	var part: MeshInstance = model.find_node("Fold")
	part.material_override = material
	material.place(part, model)
	return model


# That model, with materials that follow `material`.
func dressed_model() -> Spatial:
	var model: Spatial = load(_model_stem + _model_ending).instance()
	var _leader = load(_model_stem + ".model.gd").apply(model, material)
	return model


# Which of that model's meshes have a shader that blends.
func blended_parts() -> String:
	var model := dressed_model()
	var names := []
	for part in _parts_of(model):
		if "ALPHA =" in part.get_surface_material(0).shader.code:
			names.append(str(part.name))
	names.sort()
	model.free()
	return PoolStringArray(names).join(" ")


# One of Godot's own materials, with the maps whose files start so. They are not filtered, or a normal
# between a bevel's and the level one would catch a highlight that neither has.
func baked_material(start: String) -> Material:
	var standard := SpatialMaterial.new()
	standard.set("texture_filter", 0) # in Godot 3, that is up to the texture
	standard.metallic = 1.0
	standard.normal_enabled = true
	standard.emission_enabled = true
	for map in ["albedo", "metallic", "roughness", "emission"]:
		standard.set(map + "_texture", texture_from(start + map + ".png", false))
	standard.normal_texture = _level_normals(start + "normal.png")
	return standard


# An imported model, with another material in place of those that have this name.
func repainted(path: String, painted: String, other: Material) -> Spatial:
	var imported = load(path)
	if imported is Mesh:
		var whole := node_of(imported)
		whole.material_override = other
		return whole
	var model: Spatial = imported.instance()
	for part in _parts_of(model):
		for index in part.mesh.get_surface_count():
			if part.mesh.surface_get_material(index).resource_name == painted:
				part.set_surface_material(index, other)
	return model


# Each corner is a position, a normal and a UV, as sumi has them: v up, and counter-clockwise.
func model_from(path: String) -> Spatial:
	var file := read(path)
	var corners := []
	while file.get_position() < file.get_len():
		var corner := []
		for _number in 8:
			corner.append(file.get_float())
		corners.append(corner)
	corners.invert()
	var maker := SurfaceTool.new()
	maker.begin(Mesh.PRIMITIVE_TRIANGLES)
	for corner in corners:
		maker.add_normal(Vector3(corner[3], corner[4], corner[5]))
		maker.add_uv(Vector2(corner[6], 1.0 - corner[7]))
		maker.add_vertex(Vector3(corner[0], corner[1], corner[2]))
	return node_of(maker.commit(null, 0))


func texture_from(path: String, filtered := true) -> Texture:
	var image := Image.new()
	var _loaded := image.load(path)
	return texture_of(image, filtered)


# A material that is white if its float texture still tells 2049 from 2048, and else black.
func open_precision_probe() -> void:
	var stream := StreamPeerBuffer.new()
	stream.put_float(2049.0)
	var image := Image.new()
	image.create_from_data(1, 1, false, Image.FORMAT_RF, stream.data_array)
	var shader := Shader.new()
	shader.code = """shader_type canvas_item;
		uniform highp sampler2D table;
		void fragment() { COLOR = vec4(vec3(texelFetch(table, ivec2(0), 0).r - 2048.0), 1.0); }"""
	material = ShaderMaterial.new()
	material.shader = shader
	material.set_shader_param("table", texture_of(image, false))


func live_texture() -> Texture:
	return material.get_shader_param("sumi_live_tables")


# The x of each glyph in the first text's table, as the GPU holds it.
func origins() -> String:
	var texels := StreamPeerBuffer.new()
	texels.data_array = live_texture().get_data().data["data"]
	var start: float = _row(texels, 0).r
	var found := {}
	for cell in int(_row(texels, start + 1).r * _row(texels, start + 1).g):
		var list := _row(texels, start + 4 + cell)
		for i in int(list.g):
			found[_row(texels, start + list.r + i).r] = true
	var sorted := found.keys()
	sorted.sort()
	return PoolStringArray(sorted).join(" ")


# How many of the shared test vectors' cases the script passes, and of how many.
func run_vectors(layout_script: GDScript, path: String) -> String:
	var passed := 0
	var count := 0
	for block in parse_json(read(path).get_as_text()):
		var layout = layout_script.new(PoolIntArray(block.data))
		for sample in block.cases:
			var rows: Array = layout.lay_out(sample.text)
			var warning: String = layout.missing[0] if layout.missing else ""
			var same: bool = ("length" if layout.too_long else warning) == sample.warning
			same = same and rows.size() == sample.rows.size()
			for i in rows.size():
				same = same and abs(rows[i] - sample.rows[i]) <= 0.00001
			passed += int(same)
			count += 1
	return "%d %d" % [passed, count]


# Godot takes the byte 128 for a tilt of 0.2 degrees, which moves a broad highlight on polished
# metal. Godot 4 can scale the map to make it level.
func _level_normals(path: String) -> Texture:
	var image := Image.new()
	var _loaded := image.load(path)
	if image.has_method("adjust_bcs"):
		image.convert(Image.FORMAT_RGBAF)
		image.call("adjust_bcs", 127.5 / 128.0, 1.0, 1.0)
	return texture_of(image, false)


func _parts_of(node: Node) -> Array:
	var parts := [node] if node is MeshInstance else []
	for child in node.get_children():
		parts += _parts_of(child)
	return parts


func _count_draw() -> void:
	_draws += 1


func _shaded_item() -> Control:
	var item := ColorRect.new()
	item.material = material
	return item


func _kept_picture(view: Viewport) -> Control:
	_keeper.size = view.size * kept_scale
	var item := shrinking_rect(_keeper.get_picture())
	var premultiplied := CanvasItemMaterial.new()
	premultiplied.blend_mode = CanvasItemMaterial.BLEND_MODE_PREMULT_ALPHA
	item.material = premultiplied
	return item


# An error stops the plan, but not Godot.
func _quit_when_stalled() -> void:
	while _frames_since_picture < 100:
		_frames_since_picture += 1
		yield(self, "idle_frame")
	quit(1)


func _row(texels: StreamPeerBuffer, row: float) -> Color:
	texels.seek(16 * int(row))
	return Color(texels.get_float(), texels.get_float(), texels.get_float(), texels.get_float())


func _view(width: int, height: int, flat: bool) -> Viewport:
	var view := new_view(flat)
	view.own_world = true
	view.transparent_bg = true
	view.size = Vector2(width, height) # last, or Godot 3 makes a buffer with two bits of alpha
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	return view


# Under even white light, and with nothing to reflect, what is not metal shows its own colour.
func _scene(view: Viewport, model: Spatial, camera: Camera) -> Viewport:
	camera.environment = new_environment()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color(0, 0, 0, 0)
	camera.environment.ambient_light_color = Color.black if sunlit else Color.white
	for angles in sun_angles if sunlit else []:
		var sun := DirectionalLight.new()
		sun.rotation = angles
		sun.light_energy = 1.0 / sun_angles.size()
		view.add_child(sun)
	view.add_child(model)
	view.add_child(camera)
	return view


# Gives the material 16-bit copies of its float textures. Returns the originals, by property.
func _cut_float_textures() -> Dictionary:
	var originals := {}
	for property in material.get_property_list():
		var texture = material.get(property.name)
		if not (property.name.begins_with("shader_param") and texture is Texture):
			continue
		var image: Image = texture.get_data().duplicate()
		if image.get_format() in FLOAT_FORMATS:
			image.convert(Image.FORMAT_RGBAH)
			originals[property.name] = texture
			material.set(property.name, texture_of(image, false))
	return originals


func _save(view: Viewport, name: String) -> void:
	_frames_since_picture = 0
	root.add_child(view)
	yield(VisualServer, "frame_post_draw")
	yield(self, "idle_frame")
	var originals := _cut_float_textures() if half_floats else {}
	if late_changes:
		yield(VisualServer, "frame_pre_draw")
		for property in late_changes:
			material.set(property, late_changes[property])
		late_changes = {}
	yield(VisualServer, "frame_post_draw")
	for property in originals:
		material.set(property, originals[property])
	var picture := view.get_texture().get_data()
	# Converting half floats to bytes rounds down.
	if picture.get_format() != Image.FORMAT_RGBA8:
		picture.convert(Image.FORMAT_RGBAF)
		picture.lock()
		for y in picture.get_height():
			for x in picture.get_width():
				picture.set_pixel(x, y, picture.get_pixel(x, y) + Color(1, 1, 1, 1) / 510.0)
		picture.unlock()
	picture.convert(Image.FORMAT_RGBA8)
	var _saved := picture.save_png(name)
	view.queue_free()
	yield(self, "idle_frame")
