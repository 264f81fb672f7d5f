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
  # Recent versions would otherwise prefer the model's Jinja template to the Modelfile's.
  OLLAMA_GO_TEMPLATE: "1"
  # Ollama lowers this to the model's own, which is longer only where a case needs it.
  OLLAMA_CONTEXT_LENGTH: "262144"
  OLLAMA_NUM_PARALLEL: "2"
files:
  Modelfile: |
    FROM "{model_path}"
    PARAMETER num_thread 1
    {modelfile}
puppet:
  server_memory_mb: 500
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
      mirrors_template: true
      values:
        modelfile: |-
          TEMPLATE """{{ if or .Tools .IsThinkSet }}<|im_start|>system
          {{ if .IsThinkSet }}Thinking: {{ if .Think }}on{{ else }}off{{ end }}
          {{ end }}{{ if .ThinkLevel }}Reasoning effort: {{ .ThinkLevel }}
          {{ end }}{{ range .Tools }}{{ json . }}
          {{ end }}<|im_end|>
          {{ end }}
          {{- range .Messages }}{{ $calls := .ToolCalls }}<|im_start|>{{ .Role }}
          {{ if .Thinking }}<think>
          {{ .Thinking }}
          </think>

          {{ end }}{{ .Content }}{{ if and .Content $calls }}
          {{ end }}{{ if .ToolCalls }}{{ range $index, $_ := $calls }}<tool_call>
          {"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
          </tool_call>{{ if gt (len (slice $calls $index)) 1 }}
          {{ end }}{{ end }}{{ end }}<|im_end|>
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
    # Cogito is the model for which Ollama parses DeepSeek V3's calls. It thinks in a way of its own.
    deepseek-v3:
      thinking_modes: ["off"]
      values:
        modelfile: |-
          RENDERER cogito
          PARSER cogito
    deepseek-v3.1:
      values:
        modelfile: |-
          RENDERER deepseek3.1
          PARSER deepseek3
    functiongemma:
      values:
        modelfile: |-
          RENDERER functiongemma
          PARSER functiongemma
    glm-4.7:
      values:
        modelfile: |-
          RENDERER glm-4.7
          PARSER glm-4.7
    laguna:
      values:
        modelfile: |-
          RENDERER laguna
          PARSER laguna
    lfm2:
      values:
        modelfile: |-
          RENDERER lfm2-thinking
          PARSER lfm2-thinking
    olmo3:
      values:
        modelfile: |-
          RENDERER olmo3
          PARSER olmo3
    # These two parsers have no renderer, so the templates are ours.
    harmony:
      mirrors_template: true
      thinking_off: { reasoning_effort: low }
      values:
        modelfile: |-
          PARSER harmony
          TEMPLATE """{{ if or .Tools .IsThinkSet }}<|start|>developer<|message|>{{ if .IsThinkSet }}Thinking: {{ if .Think }}on{{ else }}off{{ end }}
          {{ end }}{{ if .ThinkLevel }}Reasoning effort: {{ .ThinkLevel }}
          {{ end }}{{ range .Tools }}{{ json . }}
          {{ end }}<|end|>{{ end }}
          {{- range .Messages }}
          {{- if eq .Role "assistant" }}
          {{- if .Thinking }}<|start|>assistant<|channel|>analysis<|message|>{{ .Thinking }}<|end|>{{ end }}
          {{- if or .Content (not .ToolCalls) }}<|start|>assistant<|channel|>{{ if .ToolCalls }}commentary{{ else }}final{{ end }}<|message|>{{ .Content }}<|end|>{{ end }}
          {{- range .ToolCalls }}<|start|>assistant<|channel|>commentary to=functions.{{ .Function.Name }} <|constrain|>json<|message|>{{ .Function.Arguments }}<|call|>{{ end }}
          {{- else if eq .Role "tool" }}<|start|>functions.{{ .ToolName }} to=assistant<|channel|>commentary<|message|>{{ .Content }}<|end|>
          {{- else }}<|start|>{{ .Role }}<|message|>{{ .Content }}<|end|>{{ end }}
          {{- end }}<|start|>assistant"""
    mistral-args:
      mirrors_template: true
      thinking_on: {}
      values:
        modelfile: |-
          PARSER ministral
          TEMPLATE """{{ if or .Tools .IsThinkSet }}[SYSTEM_PROMPT]{{ if .IsThinkSet }}Thinking: {{ if .Think }}on{{ else }}off{{ end }}
          {{ end }}{{ if .ThinkLevel }}Reasoning effort: {{ .ThinkLevel }}
          {{ end }}{{ range .Tools }}{{ json . }}
          {{ end }}[/SYSTEM_PROMPT]{{ end }}
          {{- range .Messages }}
          {{- if eq .Role "assistant" }}{{ if .Thinking }}[THINK]{{ .Thinking }}[/THINK]{{ end }}{{ .Content }}
          {{- range .ToolCalls }}[TOOL_CALLS]{{ .Function.Name }}[ARGS]{{ .Function.Arguments }}{{ end }}</s>
          {{- else if eq .Role "tool" }}[TOOL_RESULTS]{{ .Content }}[/TOOL_RESULTS]
          {{- else if eq .Role "user" }}[INST]{{ .Content }}[/INST]
          {{- else }}[SYSTEM_PROMPT]{{ .Content }}[/SYSTEM_PROMPT]{{ end }}
          {{- end }}"""
    # For these the generic parser looks for the text with which our template opens a call.
    granite-3:
      mirrors_template: true
      thinking_modes: ["off"]
      stand_in_for: ["<tool_call>"]
      values:
        modelfile: |-
          TEMPLATE """{{ if or .Tools .IsThinkSet }}<|start_of_role|>system<|end_of_role|>{{ if .IsThinkSet }}Thinking: {{ if .Think }}on{{ else }}off{{ end }}
          {{ end }}{{ if .ThinkLevel }}Reasoning effort: {{ .ThinkLevel }}
          {{ end }}{{ range .Tools }}{{ json . }}
          {{ end }}<|end_of_text|>
          {{ end }}
          {{- range .Messages }}{{ $calls := .ToolCalls }}<|start_of_role|>{{ .Role }}<|end_of_role|>
          {{- if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}
          {{- if .ToolCalls }}<|tool_call|>{{ "[" }}{{ range $index, $_ := $calls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ if gt (len (slice $calls $index)) 1 }}, {{ end }}{{ end }}]{{ end }}<|end_of_text|>
          {{ end }}<|start_of_role|>assistant<|end_of_role|>"""
    llama3-json:
      mirrors_template: true
      stand_in_for: ["<|python_tag|>"]
      values:
        modelfile: |-
          TEMPLATE """{{ if .Tools }}<|start_header_id|>system<|end_header_id|>

          {{ range .Tools }}{{ json . }}
          {{ end }}<|eot_id|>{{ end }}
          {{- range .Messages }}{{ $calls := .ToolCalls }}<|start_header_id|>{{ .Role }}<|end_header_id|>

          {{ .Content }}{{ if .ToolCalls }}{{ range $index, $_ := $calls }}{"name": "{{ .Function.Name }}", "parameters": {{ .Function.Arguments }}}{{ if gt (len (slice $calls $index)) 1 }}; {{ end }}{{ end }}{{ end }}<|eot_id|>
          {{- end }}<|start_header_id|>assistant<|end_header_id|>

          """
    mistral-json:
      mirrors_template: true
      stand_in_for: ["[TOOL_CALLS] "]
      values:
        modelfile: |-
          TEMPLATE """{{ if .Tools }}[INST]{{ range .Tools }}{{ json . }}
          {{ end }}[/INST]{{ end }}
          {{- range .Messages }}{{ $calls := .ToolCalls }}
          {{- if eq .Role "assistant" }}{{ .Content }}
          {{- if .ToolCalls }}[TOOL_CALLS][{{ range $index, $_ := $calls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}, "id": "{{ .ID }}"}{{ if gt (len (slice $calls $index)) 1 }}, {{ end }}{{ end }}]{{ end }}</s>
          {{- else if eq .Role "tool" }}[TOOL_RESULTS]{"call_id": "{{ .ToolCallID }}", "content": {{ .Content }}}[/TOOL_RESULTS]
          {{- else }}[INST]{{ .Content }}[/INST]{{ end }}
          {{- end }}"""
