-- Every channel of a layer's material, on a quad, where each pixel can be a texel of a baked map.
return surface {
  mesh = "quad", lit = true, metallic = 0.6, smoothness = 0.4,
  fill "#d9b36a",
  circle { radius = 0.8 }:stroke("#c0c8d0", 0.16):material { metallic = 0.8, height = 0.01, bevel = 0.07 },
  text { param.text("name", "Ab"), size = 0.8 }:fill "#8090c0"
    :material { metallic = 0, smoothness = 0.2, height = -0.006, bevel = 0.03 },
  rect { size = 0.25 }:move(-0.8, 0.8):fill "#ff8040":material { emission = 0.5 },
}
