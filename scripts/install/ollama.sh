#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

spec='ollama=0.24.0=cpu*'
is_installed ollama "$spec" && exit
echo "Installing $spec with micromamba"
rm -rf "${real:?}/ollama"
micromamba create --quiet --yes --prefix "$real/ollama" --override-channels --channel conda-forge "$spec"
mark_installed ollama "$spec"
