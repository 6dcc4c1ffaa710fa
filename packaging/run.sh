#!/usr/bin/env bash
# Sets up, builds and starts droidatlas with the given arguments.
source "$(dirname "$0")/build.sh"

build programs
exec "$root/build/bin/droidatlas" "$@"
