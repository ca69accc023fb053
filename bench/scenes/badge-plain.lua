return require "medal" (function(layer) return layer end)
