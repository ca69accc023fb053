sumi_part(mesh)
