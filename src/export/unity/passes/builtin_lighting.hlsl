#include "UnityCG.cginc"
#include "UnityPBSLighting.cginc"
#include "AutoLight.cginc"

{{>attributes.hlsl}}

struct Varyings
{
    float4 pos : SV_POSITION;
    HostPoint at;
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON) || UNITY_SHOULD_SAMPLE_SH
    float4 ambient : TEXCOORD7; // the two lightmaps' UVs, or the light of the lesser lamps
#endif
    UNITY_FOG_COORDS(8)
    UNITY_LIGHTING_COORDS(9, 10)
    {{>ids.hlsl}}
};

Varyings vert(Attributes v)
{
    {{>vertex.hlsl}}
    {{>frame.hlsl}}
    o.pos = UnityObjectToClipPos(v.vertex);
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
    o.ambient.xy = v.lightmap_uv * unity_LightmapST.xy + unity_LightmapST.zw;
    o.ambient.zw = v.dynamic_lightmap_uv * unity_DynamicLightmapST.xy + unity_DynamicLightmapST.zw;
#elif UNITY_SHOULD_SAMPLE_SH
#ifdef VERTEXLIGHT_ON
    o.ambient.rgb = Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0,
        unity_LightColor[0].rgb, unity_LightColor[1].rgb, unity_LightColor[2].rgb, unity_LightColor[3].rgb,
        unity_4LightAtten0, o.at.world, o.at.world_normal);
#endif
    o.ambient.rgb = ShadeSHPerVertex(o.at.world_normal, o.ambient.rgb);
#endif
    UNITY_TRANSFER_LIGHTING(o, v.lightmap_uv);
    UNITY_TRANSFER_FOG(o, o.pos);
    return o;
}

SurfaceOutputStandard standard_material(HostSurface surface, float3 normal)
{
    SurfaceOutputStandard material = (SurfaceOutputStandard)0;
    material.Albedo = surface.color;
    material.Normal = normalize(normal);
    material.Occlusion = 1.0;
    material.Alpha = 1.0;
{{#channels}}
    {{>*template}}
{{/channels}}
    return material;
}

UnityGI direct_light(float3 world)
{
    UnityGI gi = (UnityGI)0;
    gi.light.color = _LightColor0.rgb;
    gi.light.dir = normalize(UnityWorldSpaceLightDir(world));
    return gi;
}
