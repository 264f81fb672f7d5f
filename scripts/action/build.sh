#!/usr/bin/env bash
# Builds the action's own copy of callproof, unless an earlier step of the job has.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

if [ -f dist/cli/main.js ] && [ -d node_modules ]; then exit; fi
npm ci --include=dev --ignore-scripts --engine-strict --no-audit --no-fund
npm run build
