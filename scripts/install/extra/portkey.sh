#!/usr/bin/env bash
source "$(dirname "$0")/../common.sh"

# With the @hono/node-server that npm would pick, every stream is an HTTP 500, which hides all else.
manifest='{"dependencies": {"@portkey-ai/gateway": "1.15.2"}, "overrides": {"@hono/node-server": "1.13.5"}}'
is_installed portkey "$manifest" && exit
echo "Installing the Portkey gateway"
rm -rf "$real/portkey"
mkdir "$real/portkey"
echo "$manifest" >"$real/portkey/package.json"
(cd "$real/portkey" && npm install --silent --ignore-scripts)
ln -s node_modules/.bin "$real/portkey/bin"
mark_installed portkey "$manifest"
