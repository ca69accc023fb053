// URP 14 draws an object's motion with a shader of its own.
Pass
{
    PackageRequirements { "com.unity.render-pipelines.universal": "17.0.3" }
    Name "MotionVectors"
    Tags { "LightMode" = "MotionVectors" }
    ColorMask RG

    HLSLPROGRAM
    {{>urp_motion.hlsl}}

    Varyings vert(Attributes v)
    {
        return motion_of(v);
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
        {{>fade.hlsl}}
        return float4(CalcNdcMotionVectorFromCsPositions(i.here, i.before), 0.0, 0.0);
    }
    ENDHLSL
}

// For a headset's space warp. The stencil keeps the camera's own motion off these pixels.
Pass
{
    PackageRequirements { "com.unity.render-pipelines.universal": "17.0.3" }
    Name "XRMotionVectors"
    Tags { "LightMode" = "XRMotionVectors" }
    Stencil { Ref 1 WriteMask 1 Comp Always Pass Replace }

    HLSLPROGRAM
    {{>urp_motion.hlsl}}

    Varyings vert(Attributes v)
    {
        Varyings o = motion_of(v);
        o.pos = o.here;
        return o;
    }

    float4 frag(Varyings i) : SV_Target
    {
        {{>fragment.hlsl}}
        {{>fade.hlsl}}
        return float4(CalcAswNdcMotionVectorFromCsPositions(i.here, i.before), 1.0);
    }
    ENDHLSL
}
