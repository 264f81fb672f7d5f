name: opencodex
via: gateway
model: scripted/mimo-v2.6-pro
start: OPENCODEX_BUN_PATH="$(command -v opencodex-bun)" ocx start --port {port}
ready: /healthz
version: OPENCODEX_BUN_PATH="$(command -v opencodex-bun)" ocx --version | cut -d ' ' -f 2
before_start:
  - mkdir {dir}/home {dir}/codex
env:
  HOME: "{dir}/home"
  CODEX_HOME: "{dir}/codex"
  OPENCODEX_HOME: "{dir}/opencodex"
  DO_NOT_TRACK: "1"
files:
  # Left to its defaults, it calls an outside provider and edits the settings of other programs.
  opencodex/config.json: |
    {
      "hostname": "127.0.0.1",
      "port": {port},
      "defaultProvider": "scripted",
      "providers": {
        "scripted": {
          "adapter": "openai-chat",
          "baseUrl": "{upstream}",
          "allowPrivateNetwork": true,
          "apiKey": "unused",
          "models": ["mimo-v2.6-pro"],
          "liveModels": false
        }
      },
      "catalogAutoRefresh": {"enabled": false},
      "claudeCode": {"enabled": false, "injectAgents": false, "intercept": {"enabled": false}, "systemEnv": false},
      "clientIntegrations": {"claude-desktop": false, "codex": false, "grok": false},
      "codexAutoStart": false,
      "codexShimAutoRestore": false,
      "multiAgentGuidanceEnabled": false,
      "syncResumeHistory": false,
      "tokenGuardian": {"enabled": false},
      "visionSidecar": {"enabled": false},
      "webSearchSidecar": {"enabled": false}
    }
