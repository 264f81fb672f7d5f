#!/usr/bin/env bash
# callproof's first release, from this repository's history, for `npm run bench` to measure against.
source "$(dirname "$0")/../common.sh"

commit=2ec8033
is_installed first-release "$commit" && exit
echo "Building callproof $commit"
rm -rf "$real/first-release"
mkdir "$real/first-release"
git -C "$real/.." archive "$commit" | tar -x -C "$real/first-release"
npm ci --silent --include=dev --prefix "$real/first-release"
mark_installed first-release "$commit"
