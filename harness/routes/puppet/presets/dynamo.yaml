# Dynamo's parsers are in its front end, so the plug-in is a whole worker, and only --gpu needs vLLM. It applies no
# grammar, so where the front end asks for one, only an accepted outcome is judged.
name: Dynamo
via: puppet
requires:
  python3: Install ai-dynamo, and put its environment first on the PATH.
# A worker that dies takes the front end with it, so that nobody waits for its model.
start: >-
  (python3 -m $WORKER --model {model_path} --served-model-name puppet $PARSERS; kill $$) &
  exec python3 -m dynamo.frontend --http-host 127.0.0.1 --http-port {port}
start_timeout: 300
ready: /v1/models/puppet
version: python3 -c "from importlib.metadata import version; print(version('ai-dynamo'))"
model: puppet
model_format: safetensors
env:
  WORKER: dynamo.vllm --dtype float32 --enforce-eager --dyn-structural-tag false
  PARSERS: "{parsers}"
  DYN_DISCOVERY_BACKEND: file
  DYN_FILE_KV: "{model_path}-discovery"
  DYN_EVENT_PLANE: zmq
  DYN_EVENT_PLANE_HOST: 127.0.0.1
  DYN_SYSTEM_HOST: 127.0.0.1
  DYN_TCP_RPC_HOST: 127.0.0.1
  DYN_TCP_RESPONSE_STREAM_HOST: 127.0.0.1
  VLLM_HOST_IP: 127.0.0.1
  VLLM_NO_USAGE_STATS: "1"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  HOME: "{dir}"
  DYN_LOG: warn
  OMP_NUM_THREADS: "1"
puppet:
  tokens_per_model: 6000
  plugin:
    cues: [stride, fail, slow]
    env:
      WORKER: callproof_engines.dynamo
  # Harmony is missing: its parser needs OpenAI's own vocabulary. Neither glm45 nor glm47 parses glm-4.5's plain call.
  # Not tried: apertus, beam, hunyuan-v3, hunyuan-v4, inkling, internlm, k2-horizon, ling3, longcat, minicpm5, muse,
  # nemotron-v2 and step3. The other missing dialects have no parser.
  profiles:
    deepseek-v3:
      values: { parsers: --dyn-tool-call-parser deepseek_v3 --dyn-reasoning-parser deepseek_v3 }
    deepseek-v3.1:
      values: { parsers: --dyn-tool-call-parser deepseek_v3_1 --dyn-reasoning-parser deepseek_v3_1 }
    deepseek-v3.2:
      values: { parsers: --dyn-tool-call-parser deepseek_v3_2 --dyn-reasoning-parser deepseek_v3_2 }
    deepseek-v4:
      values: { parsers: --dyn-tool-call-parser deepseek_v4 --dyn-reasoning-parser deepseek_v4 }
    deepseek-v4.1:
      values: { parsers: --dyn-tool-call-parser deepseek_v41 --dyn-reasoning-parser deepseek_v41 }
    gemma4:
      values: { parsers: --dyn-tool-call-parser gemma4 --dyn-reasoning-parser gemma4 }
    glm-4.7:
      values: { parsers: --dyn-tool-call-parser glm47 --dyn-reasoning-parser glm45 }
    hermes:
      values: { parsers: --dyn-tool-call-parser hermes --dyn-reasoning-parser qwen3 }
    kimi-k2/kimi-k2:
      values: { parsers: --dyn-tool-call-parser kimi_k2 --dyn-reasoning-parser basic }
    kimi-k2/kimi-k2.5:
      values: { parsers: --dyn-tool-call-parser kimi_k2 --dyn-reasoning-parser kimi_k25 }
    kimi-k3:
      values: { parsers: --dyn-tool-call-parser kimi_k3 --dyn-reasoning-parser kimi_k3 }
    llama3-json:
      values: { parsers: --dyn-tool-call-parser llama3_json }
    minimax-m2:
      values: { parsers: --dyn-tool-call-parser minimax_m2 --dyn-reasoning-parser minimax_m2 }
    minimax-m3:
      values: { parsers: --dyn-tool-call-parser minimax_m3 --dyn-reasoning-parser minimax_m3 }
    mistral-json:
      values: { parsers: --dyn-tool-call-parser mistral }
    phi4-mini:
      values: { parsers: --dyn-tool-call-parser phi4 }
    pythonic:
      values: { parsers: --dyn-tool-call-parser pythonic }
    qwen3-xml/qwen3-coder:
      values: { parsers: --dyn-tool-call-parser qwen3_coder }
    qwen3-xml:
      values: { parsers: --dyn-tool-call-parser qwen3_coder --dyn-reasoning-parser qwen3 }
