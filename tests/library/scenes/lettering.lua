-- Paths, and text in the fonts that need no font file.
return surface {
  path { "M -0.5 -0.5 Q 0 0.5 0.5 -0.5 Z" }:stroke("teal", 0.05),
  svg { "icon.svg", size = 0.5 }:fill "gold",
  text { param.text("label", "0.5", { chars = "0.57" }), size = 0.3 }:move(0, 0.6):fill "white",
  clock { font = font.segments {}, size = 0.2 }:fill "red",
  number { value = time, decimals = 1, font = font.bitmap {}, size = 0.2 }:move(0, -0.4):fill "white",
  text { "ab", font = font.atlas { "dot.png", columns = 2, chars = "abcd" }, size = 0.3 }:move(0, -0.8):fill "white",
}
