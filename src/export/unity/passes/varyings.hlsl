struct Varyings
{
    float4 pos : SV_POSITION;
    HostPoint at;
    {{>ids.hlsl}}
};
