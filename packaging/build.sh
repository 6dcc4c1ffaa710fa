#!/usr/bin/env bash
# Installs the Debian packages that are missing and builds into build/. Sourced by the other scripts.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

install_missing() {
    local missing=() package as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: make sure that the equivalents of these are installed: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The resident driver is optional, so it is tried for once and a failure stops nothing.
fetch_resident_driver() {
    [[ -d $root/build/resident ]] && return
    mkdir -p "$root/build/resident"
    command -v npm >/dev/null || install_missing npm || true
    "$root/packaging/resident.sh" || true
}

# Each library is one translation unit here, which makes a first build several times quicker.
build() {
    install_missing g++ cmake ninja-build ccache pkg-config libgl-dev qt6-base-dev qt6-svg-dev qt6-qpa-plugins \
        libsqlite3-dev libqcustomplot-dev libgraphviz-dev graphviz libpugixml-dev libcadical-dev fonts-dejavu-core adb \
        fonts-inter zlib1g-dev libzip-dev libstemmer-dev aapt qt6-tools-dev qt6-l10n-tools qt6-translations-l10n \
        fonts-wqy-microhei
    fetch_resident_driver
    [[ -f $root/build/build.ninja ]] || cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DDROIDATLAS_WERROR="${CI:-OFF}" >&2
    cmake --build "$root/build" --target "$@" >&2
}
