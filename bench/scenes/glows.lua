-- 32 circling glows over a turning gradient, on a transparent background.
local random = require "random"
local px = 2 / 1080

local layers = {
  gradient { from = { -1, 0 }, to = { 1, 0 }, rgba(0.1, 0.3, 0.8, 0.2), rgba(0.1, 0.3, 0.8, 0.8) }
    :rotate(time),
}
for _ = 1, 32 do
  local x = (random() - 0.5) * 1920 * px
  local y = (random() - 0.5) * 1080 * px
  local radius = (20 + 40 * random()) * px
  local angle = 2 * pi * random()
  local r, g, b = random(), random(), random()
  layers[#layers + 1] = circle { radius = radius }
    :glow(rgba(r, g, b, 0.4 + 0.5 * random()), 3 * radius)
    :orbit(radius, angle + time)
    :move(x, y)
end
return surface(layers)
