#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/.."
bash scripts/install/extra/python-linters.sh
PATH="$PWD/.real/python-linters/bin:$PATH"
config=harness/engines/pyproject.toml
folders=(harness/engines scripts/adapters)

ruff check --config "$config" "${folders[@]}"
ruff format --diff --config "$config" "${folders[@]}"
mypy --config-file "$config" "${folders[@]}"
