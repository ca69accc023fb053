sumi_part(surface)
