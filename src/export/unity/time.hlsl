{{#reads_time}}
float time = host_time(seconds);
{{/reads_time}}
{{#reads_now}}
float now = host_now(seconds);
{{/reads_now}}
