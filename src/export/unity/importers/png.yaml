TextureImporter:
  serializedVersion: 12
  mipmaps:
    mipMapMode: 0
    enableMipMap: {{#filtered}}1{{/filtered}}{{^filtered}}0{{/filtered}}
    sRGBTexture: {{#decoded}}1{{/decoded}}{{^decoded}}0{{/decoded}}
  isReadable: 0
  streamingMipmaps: 0
  maxTextureSize: 16384
  textureSettings:
    serializedVersion: 2
    filterMode: {{#filtered}}2{{/filtered}}{{^filtered}}0{{/filtered}}
    aniso: 0
    mipBias: 0
    wrapU: {{#clamp}}1{{/clamp}}{{^clamp}}0{{/clamp}}
    wrapV: {{#clamp}}1{{/clamp}}{{^clamp}}0{{/clamp}}
    wrapW: {{#clamp}}1{{/clamp}}{{^clamp}}0{{/clamp}}
  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 0
  textureType: 0
  textureShape: 1
  ignorePngGamma: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 16384
    resizeAlgorithm: 0
    textureFormat: -1
    textureCompression: 0
    crunchedCompression: 0
    overridden: 0
