# Run from the project's root, after scripts/install/extra/smollm2.sh.
name: llama-server
via: live
start: >-
  .real/llama-server/bin/llama-server --model .real/smollm2/smollm2-135m-instruct-q8_0.gguf
  --alias smollm2-135m-instruct-q8_0 --host 127.0.0.1 --port {port}
  --offline --jinja --threads 1 --ctx-size 4096 --parallel 2
ready: /health
# Conda's build does not know its own number.
version: ls .real/llama-server/conda-meta | sed -nE 's/^llama\.cpp-([0-9]+)-.*/b\1/p'
env:
  HOME: "{dir}"
repeat: 2
max_tokens: 96
# Servers differ in their default sampling.
extra_body: { temperature: 0.6, top_p: 0.9 }
