# Not tried with continuous batching. To add a dialect, name its model_type under profiles.
name: transformers
via: puppet
requires:
  transformers: Install torch and transformers[serving], and put their environment first on the PATH.
before_start:
  - python3 {dir}/lend-parser.py {model_type} {model_path}/tokenizer_config.json
# Requests must name the model as the command does, and a short name keeps temporary paths out of reports.
start: cd {model_path}/.. && transformers serve puppet --device cpu --host 127.0.0.1 --port {port}
start_timeout: 180
ready: /health
version: python3 -c "from importlib.metadata import version; print(version('transformers'))"
model: puppet
model_format: safetensors
env:
  HOME: "{dir}"
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
  HF_HUB_DISABLE_UPDATE_CHECK: "1"
  OMP_NUM_THREADS: "1"
files:
  # The server picks its parser by the model's type, and a puppet is always a llama. So the puppet is
  # given the response template that the installed server would use for the real type.
  lend-parser.py: |
    import json
    import sys
    from pathlib import Path
    from types import SimpleNamespace

    from transformers.cli.serving.utils import get_response_template

    template = get_response_template(None, SimpleNamespace(model_type=sys.argv[1]))
    if template is None:
        sys.exit("This version of transformers has no parser for " + sys.argv[1])
    path = Path(sys.argv[2])
    path.write_text(json.dumps(json.loads(path.read_bytes()) | dict(response_template=template)))
puppet:
  tokens_per_model: 6000
  grammar_for: []
  complete: { path: /v1/completions, reply: choices.0.text }
  profiles:
    gemma4: { values: { model_type: gemma4 } }
    hermes: { values: { model_type: qwen3 } }
    qwen3-xml/qwen3.5: { values: { model_type: qwen3_5 } }
