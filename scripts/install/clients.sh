#!/usr/bin/env bash
# The real clients that the rules are measured against.
source "$(dirname "$0")/common.sh"

install_python clients-python openai==3.76.1

packages=(
  openai@7.79.0 openai-6@npm:openai@6.49.0
  ai@7.1.5 @ai-sdk/openai@4.0.133 @ai-sdk/openai-compatible@3.0.103
  @anthropic-ai/sdk@1.25.0 @ai-sdk/anthropic@4.0.119
  @langchain/openai@1.8.5 @langchain/core@1.5.1 zod@4.6.7
)
is_installed clients-node "${packages[*]}" && exit
echo "Installing ${packages[*]}"
rm -rf "$real/clients-node"
npm install --silent --ignore-scripts --prefix "$real/clients-node" "${packages[@]}"
mark_installed clients-node "${packages[*]}"
