// Draws {{name}} into a render texture, in any pipeline. Exported by sumi.
Shader "Hidden/Sumi/{{name}} texture"
{
    Properties
    {
        {{>properties.shader}}
{{^opaque}}
        [HideInInspector] _SumiPremultiplied ("What the first pass has drawn, with mipmaps", 2D) = "black" {}
        [HideInInspector] _SumiLevel ("Width, height and number of the level that the second draws", Vector) = (1, 1, 0, 0)
{{/opaque}}
    }

    HLSLINCLUDE
    {{>shared.hlsl}}
    ENDHLSL

    SubShader
    {
        Cull Off
        ZTest Always
        ZWrite Off

        Pass
        {
            Name "Premultiplied"

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #pragma editor_sync_compilation
            #include "UnityCG.cginc"

            {{>flat.hlsl}}

            struct Varyings
            {
                float4 pos : SV_POSITION;
                HostPoint at;
            };

            Varyings vert(float4 vertex : POSITION, float2 uv : TEXCOORD0)
            {
                Varyings o;
                o.pos = UnityObjectToClipPos(vertex);
                o.at = flat_point(uv);
                return o;
            }

            float4 frag(Varyings i) : SV_Target
            {
                float4 color = flat_color(i.at);
                return float4(color.rgb * color.a, color.a);
            }
            ENDHLSL
        }
{{^opaque}}

        // Filtering mixes in the colour of a clear texel, so that takes the colour of the ink near it.
        Pass
        {
            Name "Straight"

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #pragma editor_sync_compilation
            #include "UnityCG.cginc"

            Texture2D _SumiPremultiplied;
            SamplerState sampler_SumiPremultiplied;
            float4 _SumiLevel;

            // One triangle covers the level.
            float4 vert(uint corner : SV_VertexID) : SV_POSITION
            {
                return float4(corner == 1u ? 3.0 : -1.0, corner == 2u ? 3.0 : -1.0, 0.5, 1.0);
            }

            float4 level_at(float2 pixel, float coarser)
            {
                return _SumiPremultiplied.SampleLevel(sampler_SumiPremultiplied, pixel / _SumiLevel.xy, _SumiLevel.z + coarser);
            }

            float4 frag(float4 pos : SV_POSITION) : SV_Target
            {
                const float faint = 0.001;
                float4 own = level_at(pos.xy, 0.0), ink = own;
                [unroll] for (int coarser = 1; coarser <= 3; coarser++)
                    [branch] if (ink.a < faint)
                        ink = level_at(pos.xy, coarser);
                [branch] if (ink.a < 0.1 * faint) // a half float holds little less
                    ink = level_at(pos.xy, 16.0);
                return float4(ink.a > 0.0 ? ink.rgb / ink.a : ink.rgb, own.a);
            }
            ENDHLSL
        }
{{/opaque}}
    }
}
