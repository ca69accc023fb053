sumi_part(path)
