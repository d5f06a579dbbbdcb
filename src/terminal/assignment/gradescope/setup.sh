#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds its Ubuntu image. It installs only what is missing.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

has() { command -v "$1" >/dev/null; }
has_node() {
  has node && node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a * 1000 + b >= 20019 ? 0 : 1)'
}

packages=()
{ has gcc && has g++; } || packages+=(gcc g++ libc6-dev)
has python3 || packages+=(python3)
if grep -qs testCommand "$(dirname "$0")/assignment.yaml"; then
  packages+=(python3-pytest junit5)
fi
has_node || packages+=(ca-certificates curl)
if [ ${#packages[@]} -gt 0 ] || ! has javac; then
  apt-get update
  if ! has javac; then
    # Ubuntu's default is older than what students use.
    newest=$(apt-cache search --names-only '^openjdk-(17|21|25)-jdk-headless$' | cut -d ' ' -f 1 | sort | tail -n 1)
    packages+=("${newest:-default-jdk-headless}")
  fi
  apt-get install -y --no-install-recommends "${packages[@]}"
fi

# Ubuntu's own Node is too old.
if ! has_node; then
  releases=https://nodejs.org/dist/latest-v22.x
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-linux-$machine.tar.gz$" >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
  sha256sum -c checksum
  tar -xzf "$archive" -C "${NODE_PREFIX:-/usr/local}" --strip-components=1 --no-same-owner
  rm "$archive"
  hash -r
  has_node
fi
