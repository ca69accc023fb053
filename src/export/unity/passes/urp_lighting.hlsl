InputData surroundings(Varyings i, float3 normal)
{
    InputData data = (InputData)0;
    data.positionWS = i.at.world;
    data.normalWS = normal;
    data.viewDirectionWS = GetWorldSpaceNormalizeViewDir(i.at.world);
    data.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(i.pos);
    data.vertexLighting = i.light_and_depth.rgb;
#if defined(_MAIN_LIGHT_SHADOWS_SCREEN) && !defined(_SURFACE_TYPE_TRANSPARENT)
    data.shadowCoord = float4(data.normalizedScreenSpaceUV, 0.0, 1.0);
#else
    data.shadowCoord = TransformWorldToShadowCoord(i.at.world);
#endif
    return data;
}

// Probes are read at each pixel, so the zeros stand for what a vertex would have found.
void add_baked_light(Varyings i, inout InputData data)
{
    data.shadowMask = SAMPLE_SHADOWMASK(i.lightmap_uvs.xy);
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
    data.bakedGI = SampleLightmap(i.lightmap_uvs.xy, i.lightmap_uvs.zw, data.normalWS);
#elif defined(PROBE_VOLUMES_L1) || defined(PROBE_VOLUMES_L2)
    data.bakedGI = SAMPLE_GI((half3)0, GetAbsolutePositionWS(i.at.world), data.normalWS, data.viewDirectionWS,
                             i.pos.xy, (float4)0, data.shadowMask);
#else
    data.bakedGI = SampleSHPixel((half3)0, data.normalWS);
#endif
}

float3 reflected_light(Varyings i, HostSurface surface, float3 normal)
{
    SurfaceData material = (SurfaceData)0;
    material.albedo = surface.color;
    material.occlusion = 1.0;
    material.alpha = 1.0;
{{#channels}}
    {{>*template}}
{{/channels}}
    InputData data = surroundings(i, normal);
#ifdef _DBUFFER
    ApplyDecalToSurfaceData(i.pos, material, data);
#endif
    add_baked_light(i, data);
    return UniversalFragmentPBR(data, material).rgb;
}
