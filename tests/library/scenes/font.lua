-- Shaped text in a font file: live, wrapped, and as an outline to morph.
local sans = font.system { "DejaVu Sans" }

return surface {
  text { param.text("label", "0.5", { chars = "0.57" }), font = sans, size = 0.4, width = 0.6 }:fill "white",
  morph(circle { radius = 0.2 }, text { "A", font = sans, size = 0.5 }, time):move(0, -0.6):fill "gold",
}
