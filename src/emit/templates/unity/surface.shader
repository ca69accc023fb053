// {{name}}, exported by sumi for URP and the built-in pipeline. Exporting again replaces this file.
Shader "Sumi/{{label}}"
{
    Properties
    {
        {{properties}}
        [MainTexture] _MainTex ("Tiling and offset (needs no texture)", 2D) = "white" {}
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Hidden side", Float) = 2
        [HideInInspector] _SumiClock ("Time, time of day, and 1 if a script sets them", Vector) = (0, 0, 0, 0)
    }

    HLSLINCLUDE
    {{shared}}
    ENDHLSL

    {{urp}}

    {{builtin}}
}
