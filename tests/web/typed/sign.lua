-- A parameter of each kind, for the TypeScript beside it.
local dots = param.array("dots", { { 0, 0 }, { 0.1, 0 } })
local tints = param.array("tints", { "red" })
return surface {
  fill(param.color("back", "navy")),
  circle { radius = param.number('the "radius"', 0.2) }:move(param.vec2("at", { -0.7, 0 })):fill(tints:at(0)),
  polyline { dots, width = 0.02 + 0.02 * param.choice("weight", { "thin", "bold" }) }:fill "white",
  text { param.text("title", "A"), size = 0.5 }:move(0.7, 0):fill "white",
  image(param.canvas("paint", { width = 4 })),
}
