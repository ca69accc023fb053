-- 200 turning stamps, from 60 to 200 pixels wide.
local random = require "random"
local px = 2 / 1080

local layers = { fill(rgba(0.08, 0.09, 0.12, 1)) }
for _ = 1, 200 do
  local x = (random() - 0.5) * 1920 * px
  local y = (random() - 0.5) * 1080 * px
  local radius = (30 + 70 * random()) * px
  local angle = 2 * pi * random()
  layers[#layers + 1] = stamp { "sprite.png", size = 2 * radius }:rotate(angle + time):move(x, y)
end
return surface(layers)
