-- A plate with a border, a name, rivets and a lamp. `dress(layer, material)` may give each its material.
return function(dress)
  local serif = font.system { "Noto Serif", weight = 700 }
  local border = rect { size = 1.8, corner = 0.15 }:stroke("#f3cd7a", 0.1)
  local name = text { param.text("name", "SUMI"), font = serif, size = 0.5 }:move(0, 0.1):fill "#f3cd7a"
  local rivets = circle { radius = 0.04 }:fill("#d8dce4"):move(0.72, 0):radial(16)
  local lamp = rect { size = { 0.7, 0.1 }, corner = 0.05 }:move(0, -0.35):fill "#40ff90"
  return surface {
    lit = true, smoothness = 0.4, fill "#2457a6",
    dress(border, { metallic = 1, smoothness = 0.8, height = 0.01, bevel = 0.04 }),
    dress(name, { metallic = 1, smoothness = 0.7, height = -0.004, bevel = 0.015 }),
    dress(rivets, { metallic = 1, smoothness = 0.6, height = 0.008, bevel = 0.04 }),
    dress(lamp, { smoothness = 0.9, emission = 2, height = 0.004, bevel = 0.02 }),
  }
end
