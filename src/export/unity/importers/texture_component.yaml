{{>component.yaml}}
  - sumiDrawing: {fileID: 4800000, guid: {{drawing_guid}}, type: 3}
