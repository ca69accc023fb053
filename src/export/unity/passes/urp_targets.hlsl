// Decals and renderer features may ask for the object's rendering layers in a second target.
struct Targets
{
    float4 color : SV_Target0;
#if defined(_WRITE_RENDERING_LAYERS) && UNITY_VERSION >= 60020000
    uint layers : SV_Target1;
#elif defined(_WRITE_RENDERING_LAYERS)
    float4 layers : SV_Target1;
#endif
};

Targets with_layers(float4 color)
{
    Targets targets = (Targets)0;
    targets.color = color;
#if defined(_WRITE_RENDERING_LAYERS) && UNITY_VERSION >= 60020000
    targets.layers = EncodeMeshRenderingLayer();
#elif defined(_WRITE_RENDERING_LAYERS)
    targets.layers.x = EncodeMeshRenderingLayer(GetMeshRenderingLayer());
#endif
    return targets;
}
