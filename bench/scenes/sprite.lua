-- The stamps' image: sumi render sprite.lua --size 256x256 -o sprite.png
local petal = ellipse { size = { 0.8, 0.42 } }:move(0.54, 0):radial(7)

return surface {
  circle { radius = 0.5 }:glow("#ffffff80", 0.45),
  petal:fill(gradient { from = { -1, -1 }, to = { 1, 1 }, "#ff5a36", "#ffd24a" }):opacity(0.9),
  circle { radius = 0.22 }:fill "#35507a",
}
