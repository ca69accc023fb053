sumi_part(graph)
