#!/usr/bin/env bash
# Installs everything that `npm run test:real` needs.
set -euo pipefail
cd "$(dirname "$0")"
for installer in *.sh; do
  case "$installer" in all.sh | common.sh) ;; *) bash "$installer" ;; esac
done
