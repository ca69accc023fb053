sumi_part(svg PACKAGES expat)
