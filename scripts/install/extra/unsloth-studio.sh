#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# Studio serves a GGUF model through llama-server, so it needs neither torch nor the training libraries.
bash "$(dirname "$0")/../llama-server.sh"
spec='unsloth==2026.10.9'
is_installed unsloth-studio "$spec" && exit
install_python unsloth-studio --no-deps "$spec"
"$real/uv/bin/uv" pip install --quiet --system-certs --compile-bytecode --python "$real/unsloth-studio/bin/python" \
  --requirements "$real"/unsloth-studio/lib/python*/site-packages/studio/backend/requirements/studio.txt psutil
ln -s ../../llama-server/bin/llama-server "$real/unsloth-studio/bin/"
mark_installed unsloth-studio "$spec"
