name: vLLM (Rust front end)
via: puppet
requires:
  vllm: Install vLLM, or activate the environment of your checkout.
start: >-
  vllm serve {model_path} --served-model-name puppet --host 127.0.0.1 --port {port}
  --dtype float32 --enforce-eager --enable-auto-tool-choice $PARSERS
start_timeout: 300
ready: /health
version: vllm --version
model: puppet
model_format: safetensors
env:
  PARSERS: "{parsers}"
  VLLM_USE_RUST_FRONTEND: "1"
  VLLM_HOST_IP: 127.0.0.1
  VLLM_NO_USAGE_STATS: "1"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  XDG_CACHE_HOME: "{dir}"
  XDG_CONFIG_HOME: "{dir}"
  OMP_NUM_THREADS: "1"
puppet:
  # A start costs far more than a large model does.
  tokens_per_model: 20000
  plugin:
    cues: [stride, fail, slow]
    env:
      # Set to cpu, this would keep vLLM from looking for plug-ins.
      VLLM_TARGET_DEVICE: empty
      # Spares a second import of everything.
      VLLM_WORKER_MULTIPROC_METHOD: fork
  # Harmony is missing: its parser reads the token ids of OpenAI's own vocabulary.
  # Not tried: apertus, beam, hunyuan-v3, hunyuan-v4, inkling, internlm, k2-horizon, ling3, longcat, minicpm5, muse,
  # nemotron-v2 and step3. The other missing dialects have no parser.
  profiles:
    deepseek-v3:
      values: { parsers: --tool-call-parser deepseek_v3 --reasoning-parser deepseek_v3 }
    deepseek-v3.1:
      values: { parsers: --tool-call-parser deepseek_v31 --reasoning-parser deepseek_v3 }
    deepseek-v3.2:
      values:
        {
          parsers: --tool-call-parser deepseek_v32 --reasoning-parser deepseek_v3 --tokenizer-mode deepseek_v32,
        }
    # vLLM's own renderers for V4 and V4.1 need more of the real vocabulary than a puppet has.
    deepseek-v4:
      values:
        {
          parsers: --tool-call-parser deepseek_v4 --reasoning-parser deepseek_v4 --tokenizer-mode deepseek_v4,
        }
    deepseek-v4.1:
      values: { parsers: --tool-call-parser deepseek_v41 --reasoning-parser deepseek_v41 }
    gemma4:
      values: { parsers: --tool-call-parser gemma4 --reasoning-parser gemma4 }
    glm-4.5:
      values: { parsers: --tool-call-parser glm45 --reasoning-parser glm45 }
    glm-4.7:
      values: { parsers: --tool-call-parser glm47 --reasoning-parser glm47 }
    hermes:
      values: { parsers: --tool-call-parser hermes --reasoning-parser qwen3 }
    kimi-k2:
      values: { parsers: --tool-call-parser kimi_k2 --reasoning-parser kimi_k2 }
    kimi-k3:
      values: { parsers: --tool-call-parser kimi_k3 --reasoning-parser kimi_k3 }
    llama3-json:
      values: { parsers: --tool-call-parser llama3_json --reasoning-parser none }
    mimo:
      values: { parsers: --tool-call-parser mimo --reasoning-parser mimo }
    minimax-m2:
      values: { parsers: --tool-call-parser minimax_m2 --reasoning-parser minimax_m2 }
    minimax-m3:
      values: { parsers: --tool-call-parser minimax_m3 --reasoning-parser minimax_m3 }
    mistral-args:
      values: { parsers: --tool-call-parser mistral --reasoning-parser mistral }
    mistral-json:
      values: { parsers: --tool-call-parser mistral --reasoning-parser none }
    qwen3-xml/qwen3-coder:
      values: { parsers: --tool-call-parser qwen3_coder --reasoning-parser none }
    qwen3-xml:
      values: { parsers: --tool-call-parser qwen3_coder --reasoning-parser qwen3 }
    seed-oss:
      values: { parsers: --tool-call-parser seed_oss --reasoning-parser seed_oss }
