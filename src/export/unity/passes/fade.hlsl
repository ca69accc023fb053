{{#urp}}
#ifdef LOD_FADE_CROSSFADE
LODFadeCrossFade(i.pos);
#endif
{{/urp}}
{{^urp}}
UNITY_APPLY_DITHER_CROSSFADE(i.pos.xy);
{{/urp}}
