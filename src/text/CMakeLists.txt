sumi_part(text)
