name: ollama
via: puppet
requires:
  ollama: Install Ollama, or put the folder of your build on the PATH.
start: ollama serve
ready: /api/version
after_start:
  - ollama create puppet --file {dir}/Modelfile
version: "ollama --version | sed -n 's/^ollama version is //p'"
model: puppet
env:
  HOME: "{dir}"
  OLLAMA_HOST: "127.0.0.1:{port}"
  OLLAMA_MODELS: "{dir}/models"
  OLLAMA_NO_CLOUD: "1"
  OLLAMA_CONTEXT_LENGTH: "16384"
files:
  Modelfile: |
    FROM "{model_path}"
    PARAMETER num_thread 1
    {modelfile}
puppet:
  thinking_on: { reasoning_effort: medium }
  thinking_off: { reasoning_effort: none }
  grammar_for: [response_format]
  render:
    { path: /v1/chat/completions, body: { _debug_render_only: true }, reply: _debug_info.rendered_template }
  complete: { path: /api/generate, body: { raw: true, stream: false, think: false }, reply: response }
  ignores_chat_template: true
  profiles:
    gemma4:
      values:
        modelfile: |-
          RENDERER gemma4
          PARSER gemma4
    # Ollama derives its generic call and thinking parsers from a Go template. This one is ours.
    hermes/qwen3:
      values:
        modelfile: |-
          TEMPLATE """{{ if .Tools }}<|im_start|>system
          Tools:{{ range .Tools }} {{ .Function.Name }}{{ end }}<|im_end|>
          {{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}
          {{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls }}<tool_call>
          {"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
          </tool_call>{{ end }}{{ end }}<|im_end|>
          {{ end }}<|im_start|>assistant
          """
    hermes/qwen3-thinking:
      values:
        modelfile: |-
          RENDERER qwen3-vl-thinking
          PARSER qwen3-thinking
    qwen3-xml/qwen3-coder:
      values:
        modelfile: |-
          RENDERER qwen3-coder
          PARSER qwen3-coder
    qwen3-xml/qwen3.5:
      values:
        modelfile: |-
          RENDERER qwen3.5
          PARSER qwen3.5
