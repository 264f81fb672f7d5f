# Run from the project's root, after scripts/install/extra/smollm2.sh.
# The model's own template has no tools, so this one lends it a template that has.
name: llama-server with the Qwen3 template
via: live
start: >-
  .real/llama-server/bin/llama-server --model .real/smollm2/smollm2-135m-instruct-q8_0.gguf
  --alias smollm2-135m-instruct-q8_0 --host 127.0.0.1 --port {port}
  --chat-template-file corpus/hermes/qwen3.jinja
  --offline --jinja --threads 1 --ctx-size 4096 --parallel 2
ready: /health
version: ".real/llama-server/bin/llama-server --version 2>&1 | sed -n 's/^version: //p'"
env:
  HOME: "{dir}"
max_tokens: 96
# Servers differ in their default sampling.
extra_body: { temperature: 0.6, top_p: 0.9 }
