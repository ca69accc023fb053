sumi_part(builders)
