-- What Hud.cs puts on a canvas. It has no aspect of its own, and "start" is a method of every graphic.
return surface {
  rect { size = vec2(2 * aspect - 0.2, 1.8), corner = param.number("start", 0.1) }
    :fill(param.color("color", "#20304080")),
  circle { radius = 0.3 }:move(aspect - 0.5, fract(time) - 0.5):fill "gold",
  text { param.text("word", "HP"), size = 0.8 }:fill "white",
  fill(vec4(position + 0.5 * normal + 0.5, 1)):mask(circle { radius = 0.3 }:move(-1, 0.4)),
}
