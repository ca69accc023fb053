o.at = host_point(v.vertex.xyz, v.normal, v.uv, {{#urp}}TransformObjectToWorldNormal{{/urp}}{{^urp}}UnityObjectToWorldNormal{{/urp}}(v.normal), UNITY_MATRIX_M);
