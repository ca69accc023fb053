-- Enough like layers for shaders to keep them as data, and enough tables for those to be joined.
local label = param.number("label", 0.5)
local layers = { fill "black" }
for i = 1, 18 do
  local mark = i % 2 == 0 and circle { radius = i / 90 } or rect { size = i / 90 }:move(label, 0)
  layers[#layers + 1] = mark:move(i / 10 - 1, 0):fill "white"
end
for i = 1, 5 do
  layers[#layers + 1] = path { ("M0 0 L1 0 L0 %d Z"):format(i) }:scale(0.1):fill "red"
end
return surface(layers)
