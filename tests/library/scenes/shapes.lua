-- Shapes, transforms, groups and images, drawn flat.
local label = param.number("label", tonumber(("%.2f"):format(0.25)))
local ripple = shape(function(p) return length(p) - label + 0.05 * sin(9.5 * p.x) end)

local dots = {}
for i = 1, 40 do dots[i] = circle { radius = 0.03 }:orbit(0.9, i / 6.5 + time):fill "white" end

return surface {
  gradient { from = { 0, -1 }, to = { 0, 1 }, "navy", param.color("sky", "teal") },
  grid { cell = 0.25, width = 0.01 },
  group {
    morph(star { radius = 0.5 }, heart { radius = 0.4 }, label):rotate(time):fill "tomato",
    union(ripple, rect { size = 0.2 }:move(0.5, 0):radial(5)):glow("gold", 0.1),
  }:opacity(0.8):mask(circle { radius = 0.9 }):blend "screen",
  tiles { size = 0.2, count = { 3, 2 }, function(cell) return ring { radius = 0.03 + cell.x / 50, width = 0.01 } end }
    :fill(image { "dot.png" }),
  stamp { param.image("logo", "dot.png"), size = 0.4 },
  dots,
}
