sumi_part(cells)
