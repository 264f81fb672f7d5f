# Run from the project's root with NODE_PATH=.real/node-llama-cpp/node_modules,
# after scripts/install/node-llama-cpp.sh and scripts/install/extra/smollm2.sh.
via: live
gguf: .real/smollm2/smollm2-135m-instruct-q8_0.gguf
repeat: 2
max_tokens: 96
# Servers differ in their default sampling.
extra_body: { temperature: 0.6, top_p: 0.9 }
