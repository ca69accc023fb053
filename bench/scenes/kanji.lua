-- Hiragana, with 600 different kanji for two characters in five.
return require "page"("Noto Sans CJK JP", 18, function()
  if math.random(5) > 2 then return utf8.char(math.random(0x3041, 0x3093)) end
  local first = 12 * math.random(0, 599) + 1
  return charset.jis1:sub(first, first + 2)
end)
