sumi_part(base)
