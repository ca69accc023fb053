sumi_part(motion)
