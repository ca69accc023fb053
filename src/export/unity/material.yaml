%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_ObjectHideFlags: 0
  m_Name: {{material_name}}
  m_Shader: {fileID: 4800000, guid: {{#opaque_apart}}{{opaque_guid}}{{/opaque_apart}}{{^opaque_apart}}{{shader_guid}}{{/opaque_apart}}, type: 3}
  m_ValidKeywords: []
  m_InvalidKeywords: []
  m_LightmapFlags: {{#emitted}}2{{/emitted}}{{^emitted}}4{{/emitted}}
  m_EnableInstancingVariants: 0
  m_DoubleSidedGI: 0
  m_CustomRenderQueue: -1
  stringTagMap: {}
  disabledShaderPasses: []
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:{{^textures}} []{{/textures}}
{{#textures}}
{{^is_map}}
    {{>texture_slot.yaml}}
{{/is_map}}
{{/textures}}
{{#looks}}
{{#chosen}}
    {{>look.yaml}}
{{/chosen}}
{{/looks}}
{{^looks}}
    m_Ints: []
    m_Floats: []
    m_Colors: []
{{/looks}}
  m_BuildTextureStacks: []
