-- A glTF model's own materials and parts, under relief and a decal that is occluded.
local height = param.number("label", 0.25) * 0.1
return surface {
  mesh = "../../../examples/reference/lib/crate.glb", lit = true,
  original {},
  circle { radius = 0.5 }:fill("gold"):material { metallic = 1, emission = 0.5, height = height, bevel = 0.1 }
    :project { from = { 0, 0, 2 }, direction = { 0, 0, -1 }, size = 1, depth = 3, occlude = true }
    :opacity(1 - part "lid"),
}
