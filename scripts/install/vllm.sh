#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

# vLLM's parser for Cohere's models is in cohere-melody.
install_engine vllm 'vllm==0.36.0 cohere-melody==0.15.3' \
  fastsafetensors flashinfer-python humming-kernels instanttensor nvidia-cudnn-frontend nvidia-cutlass-dsl \
  nvtx pynvvideocodec quack-kernels tilelang tokenspeed-mla

# Compiling these modules takes half of each start, and an environment may forbid keeping the result.
if [ ! -e "$real/vllm/.compiled" ]; then
  PYTHONDONTWRITEBYTECODE='' PYTHONPATH="$(dirname "$0")/../../harness/engines" "$real/vllm/bin/python" \
    -c 'import vllm.entrypoints.cli.serve, callproof_engines.vllm_worker' >/dev/null 2>&1
  touch "$real/vllm/.compiled"
fi
