-- Calls every name of the vocabulary with seeded random arguments, most of them wrong. Each call
-- must give a result or a one-line error with its place.
local disc = circle { radius = 0.5 }
local paint = disc:fill "red"
local PLAIN = {
  0, 1, 2, 5, -1, 0.5, 0.25, 1e30, 0 / 0, math.huge, math.mininteger, true, false, "", "x", "red", "butt",
  "M0 0 1 1 1 0z", "HH:mm", "あ", { 1, 2 }, { 0, 0 }, { 1, 2, 3 }, { 0.5, "red" }, {}, { {} }, time, uv,
  position, color "blue", disc, paint, param.text("t", "ab"), font.bitmap {},
  function(p) return p end, function(p) return p.x end, function() return disc end, function() error "mine" end,
}
local function any() return PLAIN[math.random(#PLAIN + 1)] end

local calls = {}
local function collect(names)
  for _, member in pairs(names) do
    if type(member) == "function" then calls[#calls + 1] = member end
    if type(member) == "table" then collect(member) end
  end
end
collect(sumi)
for name in ("move rotate scale orbit tile radial mirror bend warp grow outline fill stroke glow"):gmatch "%a+" do
  calls[#calls + 1] = function(...) return disc[name](disc, ...) end
end
for name in ("move opacity tint mask blend project"):gmatch "%a+" do
  calls[#calls + 1] = function(...) return paint[name](paint, ...) end
end

local built = 0
local function try(call, ...)
  local ok, message = pcall(call, ...)
  assert(ok or message:find "^test%.lua:%d+: [^\n]+$", message)
  built = built + (ok and 1 or 0)
  return ok and "" or message
end

for _, call in ipairs(calls) do
  local names = {}
  for name in (try(call, { ["?"] = 1 }):match "its fields are (.*)" or ""):gmatch "[%w_]+" do
    names[#names + 1] = name
  end
  -- The field that is complained of is drawn again, so that many calls get as far as the library.
  local fields = {}
  for _ = 1, 150 do
    try(call, table.unpack({ any(), any(), any(), any() }, 1, math.random(0, 4)))
    if #names > 0 then
      local blamed = try(call, fields):match "^.-:%d+: .-: ([%w_]+) "
      local name = blamed and (" " .. table.concat(names, " ") .. " "):find(" " .. blamed .. " ") and blamed
      fields[name or names[math.random(#names)]] = any()
    end
  end
end
print(#calls > 100, built > 1000)
