return surface {
  mesh = "lib/crate.glb", lit = true,
  fill(mix(color "#c8ccd4", color "tomato", part "lid")),
}
