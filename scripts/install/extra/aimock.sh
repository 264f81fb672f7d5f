#!/usr/bin/env bash
# The mock server that `npm run bench` measures the scripted upstream against.
source "$(dirname "$0")/../common.sh"

package=@copilotkit/aimock@1.44.0
is_installed aimock "$package" && exit
echo "Installing $package"
rm -rf "$real/aimock"
npm install --silent --ignore-scripts --prefix "$real/aimock" "$package"
mark_installed aimock "$package"
