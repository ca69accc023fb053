return require "medal" (function(layer, material) return layer:material(material) end)
