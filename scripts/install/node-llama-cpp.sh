#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

version=3.22.3
# The default install also brings CUDA and Vulkan binaries, at eight times the size.
platform="$(node -p '({ darwin: { arm64: "mac-arm64-metal", x64: "mac-x64" } })[process.platform]?.[process.arch] ?? `linux-${process.arch}`')"
packages="node-llama-cpp@$version @node-llama-cpp/$platform@$version"
is_installed node-llama-cpp "$packages" && exit
echo "Installing $packages"
rm -rf "${real:?}/node-llama-cpp"
# Its install script may download and build llama.cpp.
npm install --silent --ignore-scripts --omit=optional --prefix "$real/node-llama-cpp" $packages
mark_installed node-llama-cpp "$packages"
