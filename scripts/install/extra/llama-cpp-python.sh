#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# PyPI has only the source, which takes long to compile.
spec='llama-cpp-python=0.3.16'
is_installed llama-cpp-python "$spec" && exit
echo "Installing $spec with micromamba"
rm -rf "${real:?}/llama-cpp-python"
micromamba create --quiet --yes --prefix "$real/llama-cpp-python" --override-channels --channel conda-forge \
  "$spec" 'llama.cpp=*=cpu*' jinja2
mark_installed llama-cpp-python "$spec"
