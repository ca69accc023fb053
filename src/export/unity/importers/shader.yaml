ShaderImporter:
  defaultTextures: []
  nonModifiableTextures:{{^owns_textures}} []{{/owns_textures}}
{{#textures}}
{{^replaceable}}
{{^is_map}}
  - {{uniform}}: {fileID: 2800000, guid: {{guid}}, type: {{#native}}2{{/native}}{{^native}}3{{/native}}}
{{/is_map}}
{{/replaceable}}
{{/textures}}
