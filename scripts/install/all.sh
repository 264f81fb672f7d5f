#!/usr/bin/env bash
# Installs everything that `npm run test:real` needs.
set -euo pipefail
cd "$(dirname "$0")"
for installer in *.sh; do
  # SGLang takes gigabytes, and only `npm run matrix` runs it.
  case "$installer" in all.sh | common.sh | sglang.sh) ;; *) bash "$installer" ;; esac
done
