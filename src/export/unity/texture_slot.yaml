- {{uniform}}:
    m_Texture: {fileID: 2800000, guid: {{guid}}, type: {{#native}}2{{/native}}{{^native}}3{{/native}}}
    m_Scale: {x: 1, y: 1}
    m_Offset: {x: 0, y: 0}
