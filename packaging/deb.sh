#!/usr/bin/env bash
# Sets up, builds, and makes build/droidatlas_VERSION_ARCHITECTURE.deb.
source "$(dirname "$0")/build.sh"

install_missing dpkg-dev file
build programs
# Those who install the package have no script to fetch the resident driver with, so it must be inside.
"$root/packaging/resident.sh"
cd "$root/build"
cpack
