#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

packages=(@ai-sdk-tool/parser@4.1.26 ai@6.0.347)
is_installed ai-sdk-tool-parser "${packages[*]}" && exit
echo "Installing ${packages[*]}"
rm -rf "$real/ai-sdk-tool-parser"
npm install --silent --ignore-scripts --prefix "$real/ai-sdk-tool-parser" "${packages[@]}"
mark_installed ai-sdk-tool-parser "${packages[*]}"
