-- A racing livery on a finished model: a live number and name, in matt paint over its glossy metal.
--
--   sumi info livery/racer.glb
--   sumi render livery.lua --set number=7 --set 'name=TEAM SUMI' -o car.png
--   sumi export livery.lua --to godot -o livery
--
-- picture: --size 600x280
local car_number = param.number("number", 27, { min = 0, max = 99, step = 1 })
local name = param.text("name", "SUMI RACING", { max_length = 24 })
local accent = param.color("accent", "#ff9628")
local bold = font.system { "Noto Sans", weight = 700 }

local roundel = group {
  circle { radius = 0.95 }:fill "#f4f1ea",
  circle { radius = 0.84 }:stroke(accent, 0.08),
  number { car_number, font = bold, size = 1.05, decimals = 0 }:fill "#14161c",
}
local lettering = text { name, font = bold, size = 0.24, width = 1.9, fit = true }:skew(0.2):fill "#f4f1ea"

-- Each beam passes through the whole car. `occlude` stops it at the first thing that it meets.
local function on_side(layer, x, y, size, side)
  return layer:project {
    from = { x, y, 1.2 * side }, direction = { 0, 0, -side }, size = size, depth = 2.4, occlude = true,
  }
end

local decals = group {
  on_side(roundel, 0.45, 0.45, 0.46, 1), on_side(roundel, 0.45, 0.45, 0.46, -1),
  on_side(lettering, -0.22, 0.45, 0.84, 1), on_side(lettering, -0.22, 0.45, 0.84, -1),
  -- This one runs up the bonnet as far as the windscreen, which it must leave alone.
  roundel:project { from = { 1.3, 1.5, 0 }, direction = { 0, -1, 0 }, up = { -1, 0, 0 }, size = 0.8, depth = 1.2 },
}

return surface {
  mesh = "livery/racer.glb", camera = { 32, 18, 4.6 }, lit = true,
  original {},
  decals:material { metallic = 0, smoothness = 0.15 }:opacity(1 - part "glass"),
}
