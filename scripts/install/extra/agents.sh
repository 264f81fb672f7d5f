#!/usr/bin/env bash
# The coding agents that suites/real/agents.test.ts runs. They take 900 MB.
source "$(dirname "$0")/../common.sh"

packages=(@openai/codex@0.177.4 @anthropic-ai/claude-code-linux-x64@2.1.358 opencode-linux-x64@1.19.5)
is_installed agents "${packages[*]}" && exit
echo "Installing ${packages[*]}"
rm -rf "$real/agents"
npm install --silent --ignore-scripts --prefix "$real/agents" "${packages[@]}"
mark_installed agents "${packages[*]}"
