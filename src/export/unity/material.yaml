%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_ObjectHideFlags: 0
  m_Name: {{quoted_name}}
  m_Shader: {fileID: 4800000, guid: {{shader_guid}}, type: 3}
  m_ValidKeywords: []
  m_InvalidKeywords: []
  m_LightmapFlags: {{#emission}}2{{/emission}}{{^emission}}4{{/emission}}
  m_EnableInstancingVariants: 0
  m_DoubleSidedGI: 0
  m_CustomRenderQueue: -1
  stringTagMap: {}
  disabledShaderPasses: []
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:{{^textures}} []{{/textures}}
{{#textures}}
    - {{uniform}}:
        m_Texture: {fileID: 2800000, guid: {{guid}}, type: {{#native}}2{{/native}}{{^native}}3{{/native}}}
        m_Scale: {x: 1, y: 1}
        m_Offset: {x: 0, y: 0}
{{/textures}}
    m_Ints: []
    m_Floats: []
    m_Colors: []
  m_BuildTextureStacks: []
