name: SGLang
via: puppet
requires:
  sglang: Install sglang, and put its environment first on the PATH.
# Without a file in which to look for peers, its worker would listen for them on every network interface.
start: >-
  SGLANG_DISTRIBUTED_INIT_METHOD_OVERRIDE="file://$(cd {dir} && pwd)/peers-$$"
  sglang serve --model-type llm --model-path {model_path} --served-model-name puppet
  --host 127.0.0.1 --port {port} --dtype float32 --max-total-tokens 65536 --max-running-requests 16
  --skip-server-warmup --sleep-on-idle $PARSERS
start_timeout: 300
version: python3 -c "from importlib.metadata import version; print(version('sglang'))"
model: puppet
model_format: safetensors
env:
  PARSERS: "{parsers}"
  HOME: "{dir}"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
  GLOO_SOCKET_IFNAME: lo
  NCCL_SOCKET_IFNAME: lo
puppet:
  # A start costs far more than a large model does.
  tokens_per_model: 20000
  plugin:
    cues: [stride, fail, slow]
    env:
      SGLANG_PLATFORM: callproof
      CUDA_VISIBLE_DEVICES: ""
  # Missing: harmony, whose call the detokenizer ends by a token id of OpenAI's vocabulary; inkling, which has a renderer
  # of its own; internlm and mistral-json, whose parsers need a space that the plain call lacks. With beam's parser on,
  # the puppet's plain answer does not come back. The rest have no parser.
  # hermes runs with the parser qwen, which SGLang picks for Qwen3.
  # A puppet's type is llama. Where SGLang treats the real type in a way of its own, a flag names that type.
  profiles:
    apertus: { values: { parsers: --tool-call-parser apertus2509 --reasoning-parser apertus2509 } }
    cohere/cohere2-moe:
      values: { parsers: --tool-call-parser cohere_command4 --reasoning-parser cohere_command4 }
      # Command R7B writes this, and SGLang has no parser for that model.
      stand_in_for: ["<|START_RESPONSE|>"]
    deepseek-v3: { values: { parsers: --tool-call-parser deepseekv3 --reasoning-parser deepseek-v3 } }
    deepseek-v3.1: { values: { parsers: --tool-call-parser deepseekv31 --reasoning-parser deepseek-v3 } }
    deepseek-v3.2: { values: { parsers: --tool-call-parser deepseekv32 --reasoning-parser deepseek-v3 } }
    deepseek-v4: { values: { parsers: --tool-call-parser deepseekv4 --reasoning-parser deepseek-v4 } }
    deepseek-v4.1: { values: { parsers: --tool-call-parser deepseekv41 --reasoning-parser deepseek-v41 } }
    gemma4:
      values:
        parsers: --tool-call-parser gemma4 --reasoning-parser gemma4 --json-model-override-args {"model_type":"gemma4"}
    glm-4.5: { values: { parsers: --tool-call-parser glm45 --reasoning-parser glm45 } }
    glm-4.7: { values: { parsers: --tool-call-parser glm47 --reasoning-parser glm45 } }
    hermes: { values: { parsers: --tool-call-parser qwen --reasoning-parser qwen3 } }
    hunyuan-v3: &hunyuan
      values: { parsers: --tool-call-parser hunyuan --reasoning-parser hunyuan }
      thinking_on: { reasoning_effort: high }
      thinking_off: { reasoning_effort: none }
    hunyuan-v4: *hunyuan
    k2-horizon: { values: { parsers: --tool-call-parser k2_horizon --reasoning-parser k2_horizon } }
    kimi-k2: { values: { parsers: --tool-call-parser kimi_k2 --reasoning-parser kimi_k2 } }
    kimi-k3: { values: { parsers: --tool-call-parser kimi_k3 --reasoning-parser kimi_k3 } }
    laguna: { values: { parsers: --tool-call-parser poolside_v1 --reasoning-parser poolside_v1 } }
    lfm2: { values: { parsers: --tool-call-parser lfm2 --reasoning-parser qwen3 } }
    ling3: { values: { parsers: --tool-call-parser ling3 --reasoning-parser ling3 } }
    llama3-json: { values: { parsers: --tool-call-parser llama3 } }
    mimo: { values: { parsers: --tool-call-parser mimo --reasoning-parser mimo } }
    minicpm5: { values: { parsers: --tool-call-parser minicpm5 --reasoning-parser qwen3 } }
    minimax-m2: { values: { parsers: --tool-call-parser minimax-m2 --reasoning-parser minimax } }
    minimax-m3/adaptive:
      values: &minimax-m3
        parsers: --tool-call-parser minimax-m3 --reasoning-parser minimax-m3 --json-model-override-args {"model_type":"minimax_m3_vl"}
    minimax-m3/pre-opened:
      values: *minimax-m3
      thinking_on: { chat_template_kwargs: { thinking_mode: enabled } }
    mistral-args:
      values: { parsers: --tool-call-parser mistral --reasoning-parser mistral }
      thinking_on: { reasoning_effort: high }
    muse: { values: { parsers: --tool-call-parser muse --reasoning-parser muse } }
    pythonic: { values: { parsers: --tool-call-parser pythonic } }
    qwen3-xml/qwen3-coder: { values: { parsers: --tool-call-parser qwen3_coder } }
    qwen3-xml: { values: { parsers: --tool-call-parser qwen3_coder --reasoning-parser qwen3 } }
    step3: { values: { parsers: --tool-call-parser step3 --reasoning-parser step3 } }
