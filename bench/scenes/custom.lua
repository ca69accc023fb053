-- A user's own distance, of which the renderer knows nothing beforehand: a rippling flower.
local flower = shape(function(p)
  local angle = atan2(p.y, p.x)
  return length(p) - 0.65 - 0.15 * cos(7 * angle + time) - 0.03 * sin(23 * angle - 2 * time)
end)

return surface { fill(rgba(0.08, 0.09, 0.12, 1)), flower:fill(rgba(1, 0.6, 0.2, 1)) }
