-- picture: --mesh cube
return surface {
  lit = true, smoothness = 0.3, fill "#2457a6",
  star { radius = 0.8 }:fill("#f3cd7a"):material { metallic = 1, smoothness = 0.7, height = 0.03, bevel = 0.1 },
  circle { radius = 0.12 }:fill("#ff4020"):material { emission = 1.5 },
}
