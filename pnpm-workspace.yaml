allowBuilds:
  node: true
  pnpm: true
  koffi: true
  node-pty: true
  "@deepseek-ai/dsh-subprocess-local": true
  "@google/genai": false
  protobufjs: false

# The host asks for ranges, and later releases of these no longer run on it.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-timer": 1.1.3
  "@deepseek-ai/cordis-plugin-group": 1.0.1

permissions:
  tsdown:
    skills: false
