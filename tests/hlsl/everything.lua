-- A small surface that uses all that an engine's shader has to provide for, and every interpolator.
local logo = param.image("logo", "../../bench/scenes/sprite.png")
local wall = param.canvas("wall", { width = 8 })
local radii = param.array("radii", { 0.5 }, { max_length = 2 })

-- Values that all pixels share, more of them than the vertex stage can pass on.
local waves = 0
for i = 1, 30 do
  waves = waves + abs(uv.x - sin(time * i + now))
end

return surface {
  lit = param.plain("lit", true),
  loop = 10,
  fill(param.color("ink", "teal")):opacity(param.plain("opaque", true) and 0 or 0.5),
  param.plain("opaque", true) and fill "black" or image { wall },
  stamp { logo, size = 1, filter = "nearest" },
  fill(rgba(waves / 30, position.x, normal.y * world_position.z, 0.5)),
  emission = circle { radius = radii:at(param.choice("which", { "a", "b" })) }:fill "red",
}
