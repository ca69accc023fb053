-- One line of 20 different kanji.
local line = "春夏秋冬東西南北山川草木花鳥風月雨雪空海"
return surface { text { line, font = font.system "Noto Sans CJK JP", size = 1.4 }:fill "black" }
