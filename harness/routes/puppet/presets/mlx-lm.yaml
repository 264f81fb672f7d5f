# Tried on Linux with a CPU, not on Metal.
name: mlx-lm
via: puppet
requires:
  mlx_lm.server: Install mlx-lm (on Linux, mlx-lm[cpu]), and put its environment first on the PATH.
start: mlx_lm.server --model {model_path} --host 127.0.0.1 --port {port}
ready: /health
version: mlx_lm --version
# This name stands for the model that the server was started with.
model: default_model
model_format: safetensors
env:
  HOME: "{dir}"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
puppet:
  tokens_per_model: 2000
  grammar_for: []
  # The server guesses its parser from the template. For these, the guess is known to be the right one.
  profiles:
    gemma4: {}
    glm-4.7: {}
    hermes: {}
    kimi-k2: {}
    minimax-m2: {}
    mistral-args: {}
    qwen3-xml: {}
