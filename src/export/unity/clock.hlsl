// A script's clock comes first. Without one, the material chooses a source and adds to it.
float host_wrap(float seconds, float period)
{
    float rest = seconds - floor(seconds / period) * period;
    return rest < 0.0 ? rest + period : rest < period ? rest : rest - period;
}
{{#reads_time}}
{{#shared_loop}}

uint _VRChatTimeNetworkMs;
{{/shared_loop}}

float host_time(float scene_seconds)
{
    float source = round(_SumiTimeSource);
    float seconds = source == 0.0 ? scene_seconds : 0.0;
{{#shared_loop}}
    if (source == 2.0) // it has more digits than a float holds, so it is wrapped first
        seconds = float(_VRChatTimeNetworkMs % {{shared_loop}}u) / 1000.0;
{{/shared_loop}}
    return _SumiClock.z > 0.0 ? _SumiClock.x : {{#loop}}host_wrap(seconds + _SumiTime, {{loop}}){{/loop}}{{^loop}}seconds + _SumiTime{{/loop}};
}
{{/reads_time}}
{{#reads_now}}
{{#vrchat}}

uint _VRChatTimeEncoded1, _VRChatTimeEncoded2;

// The first packs, from its lowest bit up: UTC's hour and minute, the second, and the player's own
// hour and minute. The second starts with the millisecond.
float host_wall_clock(bool utc)
{
    uint fields = utc ? _VRChatTimeEncoded1 : _VRChatTimeEncoded1 >> 17u;
    uint minutes = (fields & 31u) * 60u + (fields >> 5u & 63u);
    return float(minutes * 60u + (_VRChatTimeEncoded1 >> 11u & 63u)) + float(_VRChatTimeEncoded2 & 1023u) / 1000.0;
}
{{/vrchat}}

float host_now(float scene_seconds)
{
    float source = round(_SumiNowSource);
    float seconds = source == 1.0 ? 0.0 : {{#vrchat}}host_wall_clock(source == 2.0){{/vrchat}}{{^vrchat}}scene_seconds{{/vrchat}};
    return _SumiClock.z > 0.0 ? _SumiClock.y : host_wrap(seconds + _SumiNow, 86400.0);
}
{{/reads_now}}
