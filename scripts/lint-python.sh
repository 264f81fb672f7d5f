#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/.."
bash scripts/install/extra/python-linters.sh
PATH="$PWD/.real/python-linters/bin:$PATH"
config=harness/engines/pyproject.toml
folders=(harness/engines scripts)

ruff check --config "$config" "${folders[@]}"
# Tests need no annotations.
ruff check --config "$config" --ignore ANN suites
ruff format --diff --config "$config" "${folders[@]}" suites
mypy --config-file "$config" "${folders[@]}"
