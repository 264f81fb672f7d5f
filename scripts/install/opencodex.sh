#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

package='@bitkyc08/opencodex@2.63.0'
is_installed opencodex "$package" && exit
echo "Installing $package"
rm -rf "$real/opencodex"
# Its install scripts would fetch a Bun, and one already comes as a dependency.
npm install --silent --ignore-scripts --prefix "$real/opencodex" "$package"
ln -s "$(find "$real/opencodex/node_modules/@oven" -path '*/bin/bun' | sort | head -n 1)" "$real/opencodex/node_modules/.bin/opencodex-bun"
mark_installed opencodex "$package"
