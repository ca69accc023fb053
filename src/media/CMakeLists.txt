sumi_part(media PACKAGES stb libdeflate libwebp libexif)
