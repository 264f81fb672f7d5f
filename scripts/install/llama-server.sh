#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

spec='llama.cpp=9222=cpu*'
is_installed llama-server "$spec" && exit
echo "Installing $spec with micromamba"
rm -rf "${real:?}/llama-server"
micromamba create --quiet --yes --prefix "$real/llama-server" --override-channels --channel conda-forge "$spec"
mark_installed llama-server "$spec"
