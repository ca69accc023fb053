sumi_part(lettering)
