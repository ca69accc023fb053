-- A brass plaque, 30 by 12 centimetres, with an engraved name and a raised border. Each row of the
-- sheet becomes a model with ordinary textures, for any viewer.
--
--   sumi render plaque.lua -o plaque.png
--   sumi render plaque.lua --data plaques.csv --bake --size 2048x1024 -o 'plaques/{id}.glb'
--
-- picture: --size 600x280
local name = param.text("name", "名前 見本", { chars = charset.keyboard })
local title = param.text("title", "FOUNDING MEMBER", { chars = charset.keyboard })
local serif = font.system { "Noto Serif CJK JP", weight = 700 }

local brass, patina = "#f3cd7a", "#33240f"

local border = rect { size = { 4.72, 1.72 }, corner = 0.1 }:stroke(brass, 0.13)
  :material { height = 0.0022, bevel = 0.05, smoothness = 0.82 }

-- The cut is filled with a dull, dark wax.
local lettering = union(
  text { name, font = serif, size = 0.68, lang = "ja", spacing = 0.06, width = 3.7, fit = true }:move(0, 0.19),
  text { title, font = serif, size = 0.2, lang = "ja", spacing = 0.18, width = 3.4, fit = true }:move(0, -0.47)
)
local cut = lettering:grow(0.012):fill(brass):material { height = -0.0008, bevel = 0.02 }
local wax = lettering:fill(patina):material { metallic = 0, smoothness = 0.25 }

-- The slot is lower than the head round it.
local screw = group {
  circle { radius = 0.085 }:fill(brass):material { height = 0.002, bevel = 0.06, smoothness = 0.85 },
  rect { size = { 0.15, 0.022 } }:rotate(0.6):fill(patina):material { height = 0.001 },
}

return surface {
  mesh = "plaque/plate.obj", aspect = 2.5, camera = { 14, 10, 0.26 },
  lit = true, metallic = 1, smoothness = 0.68,
  fill(brass),
  border, cut, wax,
  screw:move(2.08, 0.55):mirror("x"):mirror("y"),
}
