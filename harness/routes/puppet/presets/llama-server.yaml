name: llama-server
via: puppet
requires:
  llama-server: Install llama.cpp, or put the bin folder of your build on the PATH.
# The model is so small that more threads only get in each other's way.
start: >-
  llama-server --model {model_path} --alias puppet --host 127.0.0.1 --port {port}
  --offline --jinja --threads 1 --ctx-size 32768 --parallel 2
ready: /health
version: "llama-server --version 2>&1 | sed -n 's/^version: //p'"
model: puppet
env:
  HOME: "{dir}"
puppet:
  render: { path: /apply-template, reply: prompt }
  profiles:
    "*": {}
    # From these models' own templates the server derives no working parser, so the one in use is our doing.
    deepseek-v3: { stand_in_for: ["*"] }
    granite-3: { stand_in_for: ["*"] }
    phi4-mini: { stand_in_for: ["*"] }
