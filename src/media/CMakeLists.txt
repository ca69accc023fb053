sumi_part(media PACKAGES libpng libjpeg libwebp libwebpdemux stb lcms2 libexif libdeflate)
