-- A model of five quads, with all that an export must carry: four kinds of map, second UVs, vertex
-- colours, glass, holes, nodes that move their meshes, one that hides another from the projector, and
-- names that are awkward, alike or missing.
local name = text { param.text("name", "ABC"), size = 0.6 }:fill(param.color("ink", "#f4f1ea"))

return surface {
  mesh = "stand.gltf", lit = true,
  original {},
  fill "#4080ff":opacity(0.4 * part "side door.001"),
  name:material { metallic = 0, smoothness = 0.2, emission = 0.1, height = 0.01, bevel = 0.03 }
    :project { from = { 0, 0.55, 1 }, direction = { 0, 0, -1 }, size = 3, depth = 2, occlude = true }
    :opacity(1 - part "glass"),
}
