-- A lit model from a file, with a decal.
return surface {
  mesh = "wedge.obj", lit = true, smoothness = param.number("label", 0.25),
  emission = circle { radius = 0.2 }:fill "red",
  grid { cell = 0.25, width = 0.02, space = "object" },
  image { "dot.png" }:project { from = { 0, 0, 2 }, direction = { 0, 0, -1 }, size = 1, depth = 3 },
}
