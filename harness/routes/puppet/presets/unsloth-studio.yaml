# Studio relays to the llama-server on the PATH. It gives no logprobs, so a stop sequence proves what the model wrote.
name: unsloth-studio
via: puppet
requires:
  unsloth: Install Unsloth Studio, and put its programs on the PATH.
  llama-server: Studio serves GGUF models through it. Put the bin folder of Studio's llama.cpp, or of any other, on the PATH.
# Studio runs only from the environment in its home, and a scratch home keeps your own accounts and chats out of the run.
before_start:
  - mkdir -p {dir}/studio
  - ln -sfn "$(dirname "$(dirname "$(realpath "$(command -v unsloth)")")")" {dir}/studio/unsloth_studio
# On any other host, Studio looks up its public address. Its own tools could run code, and a nudge is a second
# generation, which a puppet has no script for.
start: >-
  unsloth studio run --model {model_path} --host 127.0.0.1 --port {port} --no-cloudflare
  --disable-tools --disable-tool-call-nudging --speculative-type off
  --max-seq-length 32768 --parallel 2 --threads 1
start_timeout: 300
ready_line: "Model loaded:"
api_key_after: "API Key:"
version: >-
  {dir}/studio/unsloth_studio/bin/python -c "from importlib.metadata import version; print(version('unsloth'))"
model: puppet
env:
  HOME: "{dir}"
  UNSLOTH_STUDIO_HOME: "{dir}/studio"
  PYTHONUNBUFFERED: "1"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  UNSLOTH_DISABLE_UPDATE_CHECK: "1"
  UNSLOTH_DISABLE_DIFFUSERS_AUTOREPAIR: "1"
  UNSLOTH_DISABLE_MLX_AUTOREPAIR: "1"
  UNSLOTH_HELPER_MODEL_DISABLE: "1"
  UNSLOTH_STUDIO_DISABLE_PUBLIC_CHECK: "1"
  UNSLOTH_STUDIO_DISABLE_TORCH_WARM: "1"
  UNSLOTH_STUDIO_NO_LATEST_TRANSFORMERS: "1"
puppet:
  # Each start takes several seconds.
  tokens_per_model: 2000
