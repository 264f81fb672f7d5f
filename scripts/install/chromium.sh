#!/usr/bin/env bash
# Unpacks Debian's Chromium, with the libraries that this machine lacks. It needs no root.
source "$(dirname "$0")/common.sh"

if [ -n "${CALLPROOF_CHROMIUM:-}" ] || command -v chromium >/dev/null; then exit 0; fi

fonts='fonts-dejavu-core fonts-liberation'
home="$real/chromium"
# An upgrade of the system can take away a library that was not unpacked, so the browser must also start.
is_installed chromium "$fonts" && "$home/chromium" --version >/dev/null 2>&1 && exit 0
if ! command -v apt-get >/dev/null; then
  echo 'No browser for the report tests. Set CALLPROOF_CHROMIUM to a Chromium or Chrome program.' >&2
  exit 1
fi

echo 'Installing Chromium'
rm -rf "$home"
mkdir -p "$home"/apt/{lists,archives}/partial "$home/root"
apt=(apt-get -qq -o "Dir::State::Lists=$home/apt/lists" -o "Dir::Cache=$home/apt"
  -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" install --download-only --reinstall --no-install-recommends --yes chromium chromium-common $fonts
for package in "$home"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$home/root"; done
rm -rf "$home/apt"

cat >"$home/fonts.conf" <<'XML'
<fontconfig>
  <dir prefix="relative">root/usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
  <alias><family>sans-serif</family><prefer><family>Liberation Sans</family></prefer></alias>
</fontconfig>
XML

cat >"$home/chromium" <<'SH'
#!/usr/bin/env bash
home="$(cd "$(dirname "$0")" && pwd)"
for folder in "$home"/root/{,usr/}lib/*-linux-gnu{,/pulseaudio}; do
  export LD_LIBRARY_PATH="$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
FONTCONFIG_FILE="$home/fonts.conf" exec "$home/root/usr/lib/chromium/chromium" "$@"
SH
chmod +x "$home/chromium"
"$home/chromium" --version
mark_installed chromium "$fonts"
