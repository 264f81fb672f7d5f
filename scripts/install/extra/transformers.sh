#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# PyPI's torch for Linux brings gigabytes of CUDA libraries, so the CPU build comes from conda-forge.
torch='pytorch-cpu=2.14.1'
transformers='transformers[serving]==5.27.1'
is_installed transformers "$torch $transformers" && exit
echo "Installing $torch with micromamba, and $transformers"
rm -rf "${real:?}/transformers"
micromamba create --quiet --yes --prefix "$real/transformers" --override-channels --channel conda-forge \
  pip "$torch"
"$real/transformers/bin/pip" install --quiet --disable-pip-version-check --root-user-action ignore \
  "$transformers" requests
mark_installed transformers "$torch $transformers"
