name: vLLM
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
  VLLM_USE_RUST_FRONTEND: "0"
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
  server_memory_mb: 2000
  plugin:
    cues: [stride, fail, slow]
    env:
      # Set to cpu, this would keep vLLM from looking for plug-ins.
      VLLM_TARGET_DEVICE: empty
      # Spares a second import of everything.
      VLLM_WORKER_MULTIPROC_METHOD: fork
  # Harmony is missing: its parser reads the token ids of OpenAI's own vocabulary.
  # Beam's parser is built from the real model's response_template, and longcat and nemotron-v2 have none.
  # Mistral's dialects run with a Hugging Face tokenizer, not with --tokenizer-mode mistral.
  # cohere cannot run with --gpu, since it renames the model's architecture.
  profiles:
    apertus:
      values: { parsers: --tool-call-parser apertus }
      # vLLM has no reasoning parser for it.
      thinking_modes: ["off"]
    # These parsers choose their grammar by the model's architecture.
    cohere/command-r7b:
      values:
        parsers: >-
          --tool-call-parser cohere_command3 --reasoning-parser cohere_command3
          --hf-overrides {"architectures":["Cohere2ForCausalLM"]}
    cohere/cohere2-moe:
      values:
        parsers: >-
          --tool-call-parser cohere_command4 --reasoning-parser cohere_command4
          --hf-overrides {"architectures":["Cohere2MoeForCausalLM"]}
    deepseek-v3:
      values: { parsers: --tool-call-parser deepseek_v3 --reasoning-parser deepseek_v3 }
    deepseek-v3.1:
      values: { parsers: --tool-call-parser deepseek_v31 --reasoning-parser deepseek_v3 }
    deepseek-v3.2:
      values:
        {
          parsers: --tool-call-parser deepseek_v32 --reasoning-parser deepseek_v3 --tokenizer-mode deepseek_v32,
        }
    deepseek-v4:
      values:
        {
          parsers: --tool-call-parser deepseek_v4 --reasoning-parser deepseek_v4 --tokenizer-mode deepseek_v4,
        }
    # vLLM's own renderer would spell out the case's key, as it does with any token in a user's text.
    deepseek-v4.1:
      values: { parsers: --tool-call-parser deepseek_v41 --reasoning-parser deepseek_v41 }
    functiongemma:
      values: { parsers: --tool-call-parser functiongemma }
    gemma4:
      values: { parsers: --tool-call-parser gemma4 --reasoning-parser gemma4 }
    # By default the grammar of GLM 4.7 is applied, which has no room for this dialect's newlines.
    glm-4.5:
      values: { parsers: --tool-call-parser glm45 --reasoning-parser glm45 --tool-strict-level auto }
    glm-4.7:
      values: { parsers: --tool-call-parser glm47 --reasoning-parser glm47 }
    granite-3:
      values: { parsers: --tool-call-parser granite }
      # vLLM's reasoning parser for Granite reads the prose markers of version 3.2.
      thinking_modes: ["off"]
    hermes:
      values: { parsers: --tool-call-parser hermes --reasoning-parser qwen3 }
    hunyuan-v3:
      values: { parsers: --tool-call-parser hy_v3 --reasoning-parser hy_v3 }
      thinking_on: &effort-on { chat_template_kwargs: { reasoning_effort: high } }
      thinking_off: &effort-off { chat_template_kwargs: { reasoning_effort: no_think } }
    hunyuan-v4:
      values: { parsers: --tool-call-parser hy_v4 --reasoning-parser hy_v4 }
      thinking_on: *effort-on
      thinking_off: *effort-off
    inkling:
      values: { parsers: --tool-call-parser inkling --reasoning-parser inkling }
    internlm:
      values: { parsers: --tool-call-parser internlm }
    k2-horizon:
      values: { parsers: --tool-call-parser k2_horizon --reasoning-parser k2_horizon }
    kimi-k2:
      values: { parsers: --tool-call-parser kimi_k2 --reasoning-parser kimi_k2 }
    kimi-k3:
      values: { parsers: --tool-call-parser kimi_k3 --reasoning-parser kimi_k3 }
    laguna:
      values: { parsers: --tool-call-parser poolside_v1 --reasoning-parser poolside_v1 }
    lfm2:
      values: { parsers: --tool-call-parser lfm2 --reasoning-parser qwen3 }
    ling3:
      values: { parsers: --tool-call-parser ling3 --reasoning-parser ling3 }
    llama3-json:
      values: { parsers: --tool-call-parser llama3_json }
    mimo:
      values: { parsers: --tool-call-parser mimo --reasoning-parser mimo }
    minicpm5:
      values: { parsers: --tool-call-parser minicpm5 --reasoning-parser qwen3 }
    minimax-m2:
      values: { parsers: --tool-call-parser minimax_m2 --reasoning-parser minimax_m2 }
    minimax-m3/adaptive:
      values: &minimax { parsers: --tool-call-parser minimax_m3 --reasoning-parser minimax_m3 }
    minimax-m3/pre-opened:
      values: *minimax
      thinking_on: { chat_template_kwargs: { enable_thinking: true, thinking_mode: enabled } }
    mistral-args:
      values: { parsers: --tool-call-parser mistral --reasoning-parser mistral }
    mistral-json:
      values: { parsers: --tool-call-parser mistral }
    muse:
      values: { parsers: --tool-call-parser muse_glimmer --reasoning-parser muse_glimmer }
    olmo3:
      values: { parsers: --tool-call-parser olmo3 }
    phi4-mini:
      values: { parsers: --tool-call-parser phi4_mini_json }
    pythonic:
      values: { parsers: --tool-call-parser llama4_pythonic }
    qwen3-xml/qwen3-coder:
      values: { parsers: --tool-call-parser qwen3_coder }
    qwen3-xml:
      values: { parsers: --tool-call-parser qwen3_coder --reasoning-parser qwen3 }
    seed-oss:
      values: { parsers: --tool-call-parser seed_oss --reasoning-parser seed_oss }
    step3:
      values: { parsers: --tool-call-parser step3 --reasoning-parser step3 }
      # A </think> anywhere in the prompt ends reasoning. Our template writes one, and the maker's may not.
      stand_in_for: ["*"]
