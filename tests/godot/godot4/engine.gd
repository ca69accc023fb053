# What the stage does differently in Godot 4. ../project/engine.gd has the same functions.
extends SceneTree


func renderer() -> String:
	return RenderingServer.get_current_rendering_method()


# Those that are on by default, in the scripts that load from the next frame on.
func make_warnings_errors() -> void:
	const WARN := 1
	const ERROR := 2
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with("debug/gdscript/warnings/") and setting.type == TYPE_INT:
			if ProjectSettings.get_setting(setting.name) == WARN:
				ProjectSettings.set_setting(setting.name, ERROR)


func read(path: String) -> FileAccess:
	return FileAccess.open(path, FileAccess.READ)


func texture_of(image: Image, mipmaps: bool) -> Texture2D:
	if mipmaps:
		image.generate_mipmaps()
	return ImageTexture.create_from_image(image)


func new_view(flat: bool) -> SubViewport:
	var view := SubViewport.new()
	view.disable_3d = flat
	return view


# Even light of the ambient colour, and nothing to reflect.
func new_environment() -> Environment:
	var environment := Environment.new()
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	return environment


func shrinking_rect(texture: Texture2D) -> TextureRect:
	var item := TextureRect.new()
	item.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	item.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	item.texture = texture
	return item
