-- A small surface that uses all that an engine's shader has to provide for, and every interpolator.
local logo = param.image("logo", "../../bench/scenes/sprite.png")
local wall = param.canvas("wall", { width = 8 })
local radii = param.array("radii", { 0.5 }, { max_length = 2 })

-- Values that all pixels share, more of them than the vertex stage can pass on.
local waves = 0
for i = 1, 30 do
  waves = waves + abs(uv.x - sin(time * i + now))
end

-- A model brings maps, second UVs, vertex colours, and a shader for its opaque materials.
local model = param.plain("model", false)
local paint = fill(rgba(waves / 30, position.x, normal.y * world_position.z, 0.5))

return surface {
  mesh = model and "../support/stand/stand.gltf" or nil,
  lit = param.plain("lit", true),
  loop = 10,
  fill(param.color("ink", "teal")):opacity(param.plain("opaque", true) and 0 or 0.5),
  model and original {} or param.plain("opaque", true) and fill "black" or image { wall },
  stamp { logo, size = 1, filter = "nearest" },
  model and paint:material { metallic = 1, emission = 0.1, height = 0.01 * uv.x } or paint,
  emission = circle { radius = radii:at(param.choice("which", { "a", "b" })) }:fill "red",
}
