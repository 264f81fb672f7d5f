# Shared by the installers. Each puts one program into its own folder under .real/.
set -euo pipefail
real="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/.real"
mkdir -p "$real"

# The stamp holds what was asked for, so a changed pin or a broken install starts afresh.
is_installed() { [ "$(cat "$real/$1/.installed" 2>/dev/null)" = "$2" ]; }
mark_installed() { printf '%s' "$2" >"$real/$1/.installed"; }

# install_python FOLDER REQUIREMENT...
install_python() {
  local name="$1"
  shift
  is_installed "$name" "$*" && return
  echo "Installing $*"
  if [ ! -x "$real/uv/bin/uv" ]; then
    python3 -m venv "$real/uv"
    "$real/uv/bin/pip" install --quiet --disable-pip-version-check uv
  fi
  rm -rf "${real:?}/$name"
  python3 -m venv --without-pip "$real/$name"
  "$real/uv/bin/uv" pip install --quiet --native-tls --python "$real/$name/bin/python" "$@"
  mark_installed "$name" "$*"
}
