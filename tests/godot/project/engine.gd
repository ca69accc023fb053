# What the stage does differently in Godot 3. ../godot4/engine.gd has the same functions.
extends SceneTree


func renderer() -> String:
	return OS.get_video_driver_name(OS.get_current_video_driver())


# project.godot does that.
func make_warnings_errors() -> void:
	pass


func read(path: String) -> File:
	var file := File.new()
	var _opened := file.open(path, File.READ)
	return file


func texture_of(image: Image, mipmaps: bool) -> Texture:
	var texture := ImageTexture.new()
	texture.create_from_image(image, Texture.FLAGS_DEFAULT if mipmaps else 0)
	return texture


func new_view(flat: bool) -> Viewport:
	var view := Viewport.new()
	view.usage = Viewport.USAGE_2D if flat else Viewport.USAGE_3D
	view.render_target_v_flip = true
	return view


# Even light of the ambient colour, and nothing to reflect.
func new_environment() -> Environment:
	var environment := Environment.new()
	environment.ambient_light_sky_contribution = 0.0
	return environment


func shrinking_rect(texture: Texture) -> TextureRect:
	var item := TextureRect.new()
	item.expand = true
	item.texture = texture
	return item
