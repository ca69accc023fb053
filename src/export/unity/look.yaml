{{#look_maps}}
{{>texture_slot.yaml}}
{{/look_maps}}
m_Ints: []
m_Floats:
- _Cull: {{#double_sided}}0{{/double_sided}}{{^double_sided}}2{{/double_sided}}
{{#look_values}}
{{#is_scalar}}
- {{uniform}}: {{literal}}
{{/is_scalar}}
{{/look_values}}
m_Colors:{{^has_vectors}} []{{/has_vectors}}
{{#look_values}}
{{^is_scalar}}
- {{uniform}}: {{rgba}}
{{/is_scalar}}
{{/look_values}}
