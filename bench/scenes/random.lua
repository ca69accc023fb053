-- Seeded numbers from 0 up to 1, which the benchmark's C repeats for the peers.
local seed = 12345

---@return number
return function()
  seed = (seed * 1664525 + 1013904223) & 0xffffffff
  return (seed >> 8) / 16777216
end
