# Shared by the installers. Each puts one program into its own folder under .real/.
set -euo pipefail
real="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/.real"
mkdir -p "$real"

# The stamp holds what was asked for, so a changed pin or a broken install starts afresh.
is_installed() { [ "$(cat "$real/$1/.installed" 2>/dev/null)" = "$2" ]; }
mark_installed() { printf '%s' "$2" >"$real/$1/.installed"; }

# uv_install FOLDER ARGUMENT...
uv_install() {
  if [ ! -x "$real/uv/bin/uv" ]; then
    python3 -m venv "$real/uv"
    "$real/uv/bin/pip" install --quiet --disable-pip-version-check uv==0.14.0
  fi
  "$real/uv/bin/uv" pip install --quiet --system-certs --python "$real/$1/bin/python" "${@:2}"
}

# install_python FOLDER REQUIREMENT...
install_python() {
  local name="$1"
  shift
  is_installed "$name" "$*" && return
  echo "Installing $*"
  rm -rf "${real:?}/$name"
  python3 -m venv --without-pip "$real/$name"
  uv_install "$name" "$@"
  mark_installed "$name" "$*"
}

# install_engine FOLDER 'REQUIREMENT...' EXCLUDED...
# The wheels of an inference engine ask for gigabytes of CUDA libraries, which our plug-ins never load. So
# torch's CPU build comes from conda-forge, and the excluded packages are left out.
install_engine() {
  local name="$1" torch='pytorch-cpu=2.14.1' requirements
  read -ra requirements <<<"$2"
  is_installed "$name" "$torch $*" && return
  echo "Installing $2, and $torch with micromamba"
  rm -rf "${real:?}/$name"
  micromamba create --quiet --yes --prefix "$real/$name" --override-channels --channel conda-forge "$torch"
  printf '%s\n' torch torchvision torchaudio torchcodec triton "${@:3}" >"$real/$name/excluded.txt"
  uv_install "$name" --excludes "$real/$name/excluded.txt" "${requirements[@]}"
  mark_installed "$name" "$torch $*"
}
