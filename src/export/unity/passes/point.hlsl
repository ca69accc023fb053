o.at = host_point(v.vertex.xyz, v.normal, v.uv, {{#urp}}TransformObjectToWorldNormal{{/urp}}{{^urp}}UnityObjectToWorldNormal{{/urp}}(v.normal), UNITY_MATRIX_M);
{{#reads_map_uv}}
o.at.map_uv.zw = v.lightmap_uv;
{{/reads_map_uv}}
{{#reads_vertex_color}}
o.at.vertex_color = v.color;
{{/reads_vertex_color}}
