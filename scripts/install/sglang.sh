#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

# GPU kernels, and what only other media or another grammar backend need. The plug-in reaches none of them.
left_out=(
  flash-attn-4 flashinfer-python humming-kernels nvidia-cutlass-dsl nvidia-mathdx nvshmem4py-cu13 quack-kernels
  sgl-deep-ep sgl-deep-gemm sgl-flash-mla sglang-kernel tilelang torch-memory-saver
  outlines torchaudio torchcodec
)
# SGLang imports torchvision, of which conda-forge has no build for its torch. So both are PyPI's, CUDA and all.
install_python sglang --excludes /dev/stdin 'sglang==0.5.23' < <(printf '%s\n' "${left_out[@]}")

# Compiling these modules takes most of each start, and an environment may forbid keeping the result.
if [ ! -e "$real/sglang/.compiled" ]; then
  HOME="$real/sglang" HF_HUB_OFFLINE=1 PYTHONDONTWRITEBYTECODE='' "$real/sglang/bin/python" -W ignore \
    -c 'import sglang.cli.serve, sglang.srt.entrypoints.http_server'
  touch "$real/sglang/.compiled"
fi
