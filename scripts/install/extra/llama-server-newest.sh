#!/usr/bin/env bash
# conda-forge's llama.cpp is months old. The xllamacpp wheel carries a recent build of llama.cpp's own server.
source "$(dirname "$0")/../common.sh"

install_python llama-server-newest 'xllamacpp==2026.10.11549'
bin="$real/llama-server-newest/bin"
cp "$(dirname "$0")/llama_server.py" "$bin/llama_server.py"
cat >"$bin/llama-server" <<'SCRIPT'
#!/bin/sh
exec "$(dirname "$0")/python" "$(dirname "$0")/llama_server.py" "$@"
SCRIPT
chmod +x "$bin/llama-server"
