name: llama-server
via: puppet
requires:
  llama-server: Install llama.cpp, or put the bin folder of your build on the PATH.
# The model is so small that more threads only get in each other's way.
start: >-
  llama-server --model {model_path} --alias puppet --host 127.0.0.1 --port {port}
  --offline --jinja --threads 1 --ctx-size 32768 --parallel 2
ready: /health
# llama.cpp names a release by its build number. A build with no history, such as conda's, calls itself 0 or 1.
version: |-
  said=$(llama-server --version 2>&1 | sed -n 's/^version: //p')
  package=$(ls "$(dirname "$(command -v llama-server)")/../conda-meta" 2>/dev/null | grep '^llama\.cpp-')
  build=$(echo "$said $package" | grep -Eo '(^|build |llama\.cpp-)[0-9]{3,}' | head -n 1 | tr -cd 0-9)
  if [ -n "$build" ]; then echo "b$build"; else echo "$said"; fi
model: puppet
env:
  HOME: "{dir}"
  # A quarter faster on so small a model. As variables, they do not trouble a version that lacks them.
  LLAMA_ARG_FLASH_ATTN: "off"
  LLAMA_ARG_CACHE_TYPE_K: f32
  LLAMA_ARG_CACHE_TYPE_V: f32
  LLAMA_ARG_UBATCH: "64"
puppet:
  server_memory_mb: 500
  render: { path: /apply-template, reply: prompt }
  # A dialect whose plain call the build does not parse is not held against it. b9222 parses none of beam, functiongemma,
  # hunyuan-v3, inkling, internlm, kimi-k3, minicpm5, minimax-m3, muse, nemotron-v2, olmo3 and pythonic. b11549 adds
  # hunyuan-v3, kimi-k3, minicpm5, minimax-m3, muse and nemotron-v2, but gives deepseek-v4.1 the parser of V4.
  profiles:
    "*": {}
    # From these models' own templates the server derives no working parser, so the one in use is our doing.
    deepseek-v3: { stand_in_for: ["*"] }
    granite-3: { stand_in_for: ["*"] }
    phi4-mini: { stand_in_for: ["*"] }
    # The parser is derived from our template, and could not be compared with one from the maker's.
    hunyuan-v4: { stand_in_for: ["*"] }
    longcat: { stand_in_for: ["*"] }
    step3: { stand_in_for: ["*"] }
    # Every case thinks first, and older builds find no reasoning markers in the maker's template.
    nemotron-v2: { stand_in_for: ["*"] }
    # The maker's template has no reasoning_content, so the server finds no reasoning markers in it.
    apertus: { stand_in_for: ["<|inner_prefix|>"] }
