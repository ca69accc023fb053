return surface { fill "tomato" }
