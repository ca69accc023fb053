struct Attributes
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv : TEXCOORD0;
    float2 lightmap_uv : TEXCOORD1;
    float2 dynamic_lightmap_uv : TEXCOORD2;
{{#reads_vertex_color}}
    float4 color : COLOR;
{{/reads_vertex_color}}
    UNITY_VERTEX_INPUT_INSTANCE_ID
};
