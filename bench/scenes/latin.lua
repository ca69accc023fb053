-- Words of random letters.
return require "page"("Noto Sans", 23, function()
  local letter = string.char(math.random(0, 25) + (math.random(20) == 1 and 65 or 97))
  return math.random(6) == 1 and letter .. " " or letter
end)
