name: mlx-lm parsers
# Tests the parsing of the mlx-lm that python3 imports. It loads no model.
via: adapter
requires:
  python3: Install Python, then mlx-lm with `pip install 'mlx-lm[cpu]'`.
start: python3 {callproof}/scripts/adapters/mlx_lm_parsers.py
env:
  HF_HUB_OFFLINE: "1"
  HF_HUB_DISABLE_TELEMETRY: "1"
