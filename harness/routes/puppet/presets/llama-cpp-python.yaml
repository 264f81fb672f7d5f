# It uses the model's own chat template, under which the server parses nothing. Its chat_format handlers are untried.
name: llama-cpp-python
via: puppet
requires:
  python3: Install llama-cpp-python[server], and put its environment first on the PATH.
start: >-
  python3 -m llama_cpp.server --model {model_path} --model_alias puppet --host 127.0.0.1 --port {port}
  --n_ctx 32768 --n_threads 1 --n_threads_batch 1
version: python3 -c "from importlib.metadata import version; print(version('llama-cpp-python'))"
model: puppet
env:
  HOME: "{dir}"
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
puppet:
  tokens_per_model: 2000
