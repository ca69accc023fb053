-- What Lives.cs clones and destroys: it has something of every kind that a component must keep.
local logo = param.image("logo", "../../bench/scenes/sprite.png")

return surface {
  image { logo },
  image { param.canvas("paint", { width = 8 }) },
  stamp { logo, size = 0.5, filter = "nearest" },
  circle { radius = param.number("level", 0.5) }:move(sin(time), 0):fill "gold",
  text { param.text("word", "0", { chars = "0123456789", max_length = 3 }), size = 0.5 }:fill "white",
}
