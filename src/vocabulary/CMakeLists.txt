sumi_part(vocabulary)
