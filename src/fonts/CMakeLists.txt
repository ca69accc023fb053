sumi_part(fonts)
sumi_part(mtsdf FOLDER mtsdf)
sumi_part(font_files FOLDER files PACKAGES freetype2 harfbuzz fribidi libunibreak fontconfig)
sumi_part(font_json FOLDER json PACKAGES jansson)
