#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

# actionlint hands the steps' scripts to shellcheck.
specs=('actionlint=1.7.12' 'shellcheck=0.11.0')
is_installed actionlint "${specs[*]}" && exit
echo "Installing ${specs[*]} with micromamba"
rm -rf "${real:?}/actionlint"
micromamba create --quiet --yes --prefix "$real/actionlint" --override-channels --channel conda-forge "${specs[@]}"
mark_installed actionlint "${specs[*]}"
