// {{name}}, exported by sumi for a Canvas in any pipeline. Exporting again replaces this file.
Shader "Sumi/{{name}}"
{
    Properties
    {
        {{>properties.shader}}
        [HideInInspector] _Stencil ("Stencil value", Float) = 0
        [HideInInspector] _StencilComp ("Stencil test", Float) = 8
        [HideInInspector] _StencilOp ("Stencil change", Float) = 0
        [HideInInspector] _StencilReadMask ("Stencil bits tested", Float) = 255
        [HideInInspector] _StencilWriteMask ("Stencil bits changed", Float) = 255
        [HideInInspector] _ColorMask ("Channels written", Float) = 15
    }

    HLSLINCLUDE
    {{>shared.hlsl}}
    ENDHLSL

    SubShader
    {
        Tags { "RenderType" = "Transparent" "Queue" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }

        Pass
        {
            Name "Canvas"
            Blend One OneMinusSrcAlpha
            ColorMask [_ColorMask]
            Cull Off
            ZTest [unity_GUIZTestMode]
            ZWrite Off
            Stencil
            {
                Ref [_Stencil]
                Comp [_StencilComp]
                Pass [_StencilOp]
                ReadMask [_StencilReadMask]
                WriteMask [_StencilWriteMask]
            }

            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #pragma multi_compile_local _ UNITY_UI_ALPHACLIP
            #include "UnityCG.cginc"

            // The canvas sets these.
            float4 _ClipRect;
            float _UIMaskSoftnessX, _UIMaskSoftnessY;
            int _UIVertexColorAlwaysGammaSpace;

            {{>flat.hlsl}}

            struct Attributes
            {
                float4 vertex : POSITION;
                float4 color : COLOR; // the graphic's, faded by its canvas groups
                float2 uv : TEXCOORD0;
                UNITY_VERTEX_INPUT_INSTANCE_ID
            };

            struct Varyings
            {
                float4 pos : SV_POSITION;
                HostPoint at;
                float4 tint : COLOR;
                float4 canvas : TEXCOORD7; // the point, and the widths over which a RectMask2D fades in
                UNITY_VERTEX_OUTPUT_STEREO
            };

            Varyings vert(Attributes v)
            {
                Varyings o = (Varyings)0;
                UNITY_SETUP_INSTANCE_ID(v);
                UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(o);
                o.at = flat_point(v.uv);
                o.pos = UnityObjectToClipPos(v.vertex);
                o.tint = float4(_UIVertexColorAlwaysGammaSpace != 0 ? host_from_srgb(v.color.rgb) : v.color.rgb, v.color.a);
                // As wide as in Unity's own graphics, so that neighbours fade alike.
                float2 pixel = 2.0 * o.pos.w / abs(mul((float2x2)UNITY_MATRIX_P, _ScreenParams.xy));
                o.canvas = float4(v.vertex.xy, pixel + 0.5 * float2(_UIMaskSoftnessX, _UIMaskSoftnessY));
                return o;
            }

            float4 frag(Varyings i) : SV_Target
            {
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(i);
                float4 color = flat_color(i.at) * i.tint;
            #ifdef UNITY_UI_CLIP_RECT
                float2 inside = saturate(min(i.canvas.xy - _ClipRect.xy, _ClipRect.zw - i.canvas.xy) / i.canvas.zw);
                color.a *= inside.x * inside.y;
            #endif
            #ifdef UNITY_UI_ALPHACLIP
                clip(color.a - 0.001); // as a Mask, it must leave the stencil alone where it is clear
            #endif
                return float4(color.rgb * color.a, color.a);
            }
            ENDHLSL
        }
    }
}
