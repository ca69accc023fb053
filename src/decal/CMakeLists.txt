sumi_part(decal)
