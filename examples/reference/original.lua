return surface {
  mesh = "lib/crate.glb", lit = true,
  original {},
  text { "No.7", size = 0.55 }:fill "white",
}
