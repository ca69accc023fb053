-- A sign for a VRChat world. All that changes on it is a number, so it needs no script of sumi's.
-- picture: --size 512x256
local state = param.choice("state", { "Open", "Full", "Closed" })
local guests = param.number("guests", 12, { min = 0, max = 80, step = 1 })
local show_at = param.number("show at", 300)

local function row(y, label, figures)
  return union { text { label, size = 0.22, align = "left" }:move(-1.7, y), figures:move(1.7, y) }
end

return surface {
  aspect = 2,
  fill "#10151f",
  text { pick(state, { "OPEN", "FULL", "CLOSED" }), size = 0.6 }
    :move(0, 0.55)
    :fill(pick(state, { "springgreen", "gold", "tomato" })),
  row(0, "Your time", clock { format = "HH:mm", size = 0.28, align = "right" }):fill "white",
  row(-0.35, "Guests", number { guests, size = 0.28, align = "right" }):fill "white",
  row(-0.7, "Next show in", clock { show_at - time, format = "m:ss", size = 0.28, align = "right" })
    :fill "gold",
}
