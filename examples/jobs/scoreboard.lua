-- A curved scoreboard that glows on a lit drum. In Unity: board.Home = "…"; board.HomeScore += 1.
--
--   sumi export scoreboard.lua --to unity -o Assets/Scoreboard
--
-- picture: --size 480x240 --background #0b0e14
local gothic = font.system { "Noto Sans CJK JP", weight = 700 }
local segments = font.segments {}
local names = { chars = charset.ascii .. charset.kana .. "東西南北山川海星", max_length = 12 }
local seconds = param.number("seconds left", 754, { min = 0, max = 2700 })

local function team(side, name, score, tone, x)
  local paint = param.color(side .. " color", tone)
  local digits = number { param.number(side .. " score", score), digits = 2, font = segments, size = 0.7 }
  return group {
    text { param.text(side, name, names), font = gothic, size = 0.3, width = 1.45, fit = true }
      :move(0, 0.52):fill "white",
    rect { size = { 1.45, 0.04 }, corner = 0.02 }:move(0, 0.24):fill(paint),
    digits:move(0, -0.3):glow(paint, 0.12):opacity(0.4),
    digits:move(0, -0.3):fill(paint),
  }:move(x, 0)
end

local display = group {
  team("home", "北山ファルコンズ", 27, "#ff6a3d", -1.32),
  team("away", "南海星ドルフィン", 19, "#38c6ff", 1.32),
  text { "残り時間", font = gothic, size = 0.17 }:move(0, 0.08):fill "#c8d2e0",
  clock { format = "mm:ss", value = seconds, font = segments, size = 0.36 }:move(0, -0.3):fill "#ffd84a",
}

local drum = 1 - step(0.5, abs(normal.y)) -- not the caps
return surface {
  mesh = "cylinder", scale = { 4.3, 0.62, 4.3 }, camera = { 3, 2, 4.3 }, aspect = 10.9,
  lit = true, metallic = 0.3, smoothness = 0.7,
  emission = display:opacity(drum), emission_strength = 1.2,
  fill "#566175",
  rect { size = { 4.5, 1.72 }, corner = 0.1 }:fill("#0c1018"):opacity(drum),
  rect { size = { 4.5, 1.72 }, corner = 0.1 }:stroke("#aeb9cc", 0.03):opacity(drum),
}
