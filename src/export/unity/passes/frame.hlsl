{{#frame_call}}
host_frame(o.at, _Time.y);
{{/frame_call}}
