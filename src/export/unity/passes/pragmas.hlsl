#pragma target 3.5
#pragma vertex vert
#pragma fragment frag
#pragma multi_compile _ LOD_FADE_CROSSFADE
