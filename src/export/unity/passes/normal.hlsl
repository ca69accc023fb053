{{#relief_normal}}host_tilted(i.at, _Time.y, {{/relief_normal}}front ? i.at.world_normal : -i.at.world_normal{{#relief_normal}}){{/relief_normal}}
